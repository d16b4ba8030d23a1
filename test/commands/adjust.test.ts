import { expect } from 'chai';
import iconv from 'iconv-lite';
import { Guild } from '../support/discord/people.js';
import { manyWords } from '../support/words.js';
import { workbook } from '../support/workbook.js';
import { useWorld } from '../support/world.js';

describe('checking and adjusting an import', () => {
  const w = useWorld();
  const send = (file) => w.admin.type('/dicionario importar', { arquivo: { bytes: Buffer.from(file) } });
  const adjust = (message, values) => w.admin.fill(message, 'Ajustar', values);
  const stored = async () =>
    (await w.db.entry.findMany({ where: { serverId: w.guild.id }, orderBy: { key: 'asc' } })).map(
      ({ word, category, clue }) => [word, category, clue].filter(Boolean).join('/'),
    );

  it('names the doubt, and stores nothing until Importar', async () => {
    const preview = await send('voar,ave\nnadar,peixe');
    expect(preview.text).to.include('- VOAR: ave').and.include('Não há cabeçalho');
    await adjust(preview, { colunas: 'Dica, palavra' });
    expect(preview.text).to.include('- AVE: voar').and.not.include('Não há cabeçalho');
    expect(await stored()).to.eql([]);

    await w.admin.press(preview, 'Importar');
    expect(await stored()).to.eql(['AVE/voar', 'PEIXE/nadar']);
    await w.admin.press(preview, 'Desfazer');
    expect(await stored()).to.eql([]);
  });

  it('replaces an import already made, and nothing else', async () => {
    await send('xis');
    const report = await send('palavra;dica\nsol;astro\nlua;astro\nmar;água');
    await adjust(report, { colunas: 'palavra, categoria' });
    await adjust(report, { linhas: '3' });
    expect(await stored()).to.eql(['LUA/astro', 'MAR/água', 'XIS']);
    expect(report.text).to.include('Não li como palavra: linhas 1-2');
  });

  it('keeps an import already made while its new reading is in doubt', async () => {
    const report = await send('palavra;dica\nsol;astro');
    await adjust(report, { linhas: '50' });
    expect(report.labels).to.eql(['Ajustar']);
    expect(await stored()).to.eql(['SOL/astro']);
  });

  it('takes a choice of tabs, separator and encoding', async () => {
    const tabs = await send(workbook({ Mar: [['polvo']], Céu: [['sol']], Rio: [['boto']] }));
    await w.admin.press(await adjust(tabs, { abas: '1, 3' }), 'Importar');
    expect(tabs.text).to.include('Abas de fora: 2. “Céu”');

    const text = await send(iconv.encode('sofá - móvel; macio', 'cp850'));
    expect((await adjust(text, { codificacao: 'Windows' })).text).to.include('m¢vel');
    await adjust(text, { codificacao: 'MS-DOS', separador: 'ponto e vírgula' });
    expect(text.text).to.include('Separador: ponto e vírgula');
    await w.admin.press(await adjust(text, { separador: 'traço, dois-pontos ou sinal de igual' }), 'Importar');
    expect(await stored()).to.eql(['BOTO/Rio', 'POLVO/Mar', 'SOFÁ/móvel; macio']);
  });

  it('explains an answer that it cannot use, and leaves the preview working', async () => {
    const preview = await send(workbook({ Mar: [['polvo']], Céu: [['sol']] }));
    for (const [values, why] of [
      [{ colunas: 'palavra, cor' }, 'não conheço a coluna “cor”'],
      [{ colunas: 'dica' }, 'precisa ser a da palavra'],
      [{ colunas: 'palavra, dica, dica' }, 'mais de uma vez'],
      [{ linhas: '9-2' }, 'não entendi “9-2”'],
      [{ abas: '3' }, 'vão de 1 a 2'],
    ])
      expect((await adjust(preview, values)).text).to.include(why);
    await w.admin.press(preview, 'Importar');
    expect(await stored()).to.eql(['POLVO/Mar', 'SOL/Céu']);
  });

  it('imports once when Importar is pressed twice', async () => {
    const preview = await send('voar,ave');
    const id = preview.idOf('Importar');
    await Promise.all([w.admin.pressId(preview, id), w.admin.pressId(preview, id)]);
    await adjust(preview, { colunas: 'dica, palavra' });
    expect(await stored()).to.eql(['AVE/voar']);
  });

  it('is closed to members and to other servers, and lapses after a day', async () => {
    const preview = await send('voar,ave');
    await w.ana.press(preview, 'Importar');
    expect((await new Guild(w.discord).admin.press(preview, 'Importar')).text).to.include('Não tenho mais');
    w.wait(24 * 3600 + 60);
    expect((await w.admin.press(preview, 'Importar')).text).to.include('Não tenho mais');
    expect(await stored()).to.eql([]);
  });

  it('keeps only a server’s five latest files', async () => {
    const first = await send('voar,ave');
    for (const word of manyWords(5)) await send(word);
    expect(await w.db.import.count({ where: { serverId: w.guild.id } })).to.equal(5);
    expect((await w.admin.press(first, 'Importar')).text).to.include('Não tenho mais');
  });

  it('takes a pasted list, with its tabs and its category', async () => {
    const form = await w.admin.typeForForm('/dicionario colar', { categoria: 'lição é ação '.repeat(3).trim() });
    const report = await w.admin.submit(undefined, form, { lista: 'palavra\tdica\nsol\tastro\n\nlua\tsatélite' });
    expect(report.labels).to.include.members(['Desfazer', 'Ajustar']);
    expect((await stored())[1]).to.equal('SOL/lição é ação lição é ação lição é ação/astro');
  });

  it('keeps within Discord’s limits, its buttons and warning in view, however much there is to say', async () => {
    const noisy = '*_'.repeat(15);
    const rows = [
      [noisy],
      ...manyWords(30).map((word, index) => [index % 2 ? word : noisy, `${noisy}\n\ufffd`.repeat(5), noisy]),
    ];
    const preview = await send(
      workbook(Object.fromEntries(manyWords(40).map((name) => [`${name}${noisy}`.slice(0, 31), rows]))),
    );
    expect(preview.text).to.include('Nada foi importado ainda').and.include('use Ajustar');
    expect((await w.admin.openForm(preview, 'Ajustar')).components).to.have.length(4);
  });
});
