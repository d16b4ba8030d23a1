import { expect } from 'chai';
import { Guild } from '../support/discord/people.js';
import { manyWords } from '../support/words.js';
import { exhaustingFile, workbook } from '../support/workbook.js';
import { useWorld } from '../support/world.js';

describe('/dicionario importar and exportar', () => {
  const w = useWorld();
  const upload = (arquivo, more = {}) => w.admin.type('/dicionario importar', { arquivo, ...more });
  const importText = (text, more) => upload({ bytes: Buffer.from(text) }, more);
  const listing = async () => (await w.admin.type('/dicionario listar')).text;

  it('says how it read the file, what it added and which lines it refused', async () => {
    await w.admin.type('/dicionario add', { palavra: 'xis' });
    const report = await importText('Semana 1\n\nTema;Termo;Nota\nletras;xis;1\n;ípsilon;2\nletras;a+;3\n', {
      categoria: 'geral',
    });
    expect(report.text).to.include('Deixei de fora uma ou mais colunas: linha 3 (“Nota”)');
    await w.admin.press(report, 'Importar');
    expect(report.text)
      .to.include('- XIS (letras)\n- ÍPSILON (geral)')
      .and.include('1. lista (“Tema”), 2. palavra (“Termo”) e 3. ignorar (“Nota”)')
      .and.include('Não li como palavra: linhas 1 e 3')
      .and.include('1 palavra adicionada: ÍPSILON')
      .and.include('1 já estava')
      .and.include('Linha 6, “');
    await w.admin.press(report, 'Atualizar');
    expect(await listing())
      .to.include('ÍPSILON (geral)')
      .and.include('XIS (letras)');
  });

  it('undoes exactly what it added', async () => {
    await importText('xis\n');
    const report = await importText('xis\nípsilon\n');
    await importText('dáblio\n');
    expect((await w.admin.press(report, 'Desfazer')).text).to.include('1 palavra removida');
    expect(await listing())
      .to.include('XIS')
      .and.include('DÁBLIO')
      .and.not.include('ÍPSILON');
  });

  it('reads a workbook', async () => {
    await upload({
      bytes: workbook({
        Lista: [
          ['Palavra', 'Significado'],
          ['xpqzw', 'Nada.'],
        ],
      }),
    });
    expect(await listing()).to.include('XPQZW: Nada.');
  });

  it('sends many refused lines as a file', async () => {
    const report = await importText(`palavra\n${Array.from({ length: 300 }, (_, index) => `a${index}+`).join('\n')}`);
    expect(report.files['recusadas.txt'].toString().trim().split('\r\n')).to.have.length(300);
  });

  it('refuses what it cannot read, with nothing changed', async () => {
    for (const [arquivo, why] of [
      [{ size: 6e6 }, '5 MB'],
      [{ bytes: Buffer.alloc(6e6, 'a'), size: 10 }, 'Não consegui obter'],
      [{ missing: true }, 'Não consegui obter'],
      [{ bytes: exhaustingFile() }, 'limite de 130 MB de memória'],
      [{ bytes: Buffer.from('%PDF-1.7\n') }, 'Não leio PDF'],
    ]) {
      expect((await upload(arquivo)).text)
        .to.include('Nada foi importado.')
        .and.include(why);
    }
    expect(await listing()).to.include('não há palavras próprias');
  });

  it('keeps the categories of tabs and headings, and asks before it leaves `categoria` unused', async () => {
    const tab = (word) => [['palavra'], [word]];
    const tabs = await upload({ bytes: workbook({ Mar: tab('xis'), Céu: tab('ípsilon') }) }, { categoria: 'geral' });
    const headings = await importText('Mar:\nxis\nCéu:\nípsilon', { categoria: 'geral' });
    for (const { text } of [tabs, headings])
      expect(text).to.include('- XIS (Mar)\n- ÍPSILON (Céu)').and.include('Não usei o nome que você informou');
    expect(await listing()).to.include('não há palavras próprias');

    await w.admin.press(await w.admin.fill(tabs, 'Ajustar', { formato: 'uma palavra por linha' }), 'Importar');
    expect(await listing()).to.include('XIS (geral)');
  });

  it('asks to try again when the queue is full', async () => {
    const stalled = { size: 10 };
    const replies = await Promise.all(
      [stalled, ...manyWords(3).map((word) => ({ bytes: Buffer.from(word) }))].map((file) => upload(file)),
    );
    expect(replies.filter(({ text }) => text.includes('já há outras listas na fila'))).to.have.length(1);
    expect(await listing()).to.include('2 palavras');
  });

  it('gives up on a download that stalls', async () => {
    expect((await upload({ size: 10 })).text).to.include('Não consegui obter o arquivo');
  });

  it('fills a server to its limit of 20,000, and no further', async () => {
    const words = manyWords(20_001);
    expect((await importText(words.join('\n'))).text).to.include('Nada foi adicionado');
    expect((await importText(words.slice(1).join('\n'))).text).to.include('20.000 palavras adicionadas');
    expect((await w.admin.type('/dicionario add', { palavra: 'outra' })).text).to.include('há espaço para 0');
    expect(await listing()).to.include('20.000 palavras');
  });

  it('exports a CSV for Excel that imports back to the same entries, formulas staying text', async () => {
    await w.admin.type('/dicionario add', {
      palavra: 'ação, xis',
      categoria: '@tema',
      dica: '=1+1; "ou" não',
      nivel: 'medio',
    });
    const bytes = (await w.admin.type('/dicionario exportar')).files['dicionario.csv'];
    expect(bytes.toString())
      .to.include(`\ufeffpalavra;categoria;nivel;dica\r\nAÇÃO;'@tema;`)
      .and.include(`"'=1+1; ""ou"" não"`);

    const { admin } = new Guild(w.discord);
    await admin.type('/dicionario importar', { arquivo: { bytes } });
    expect((await admin.type('/dicionario listar')).text).to.equal(await listing());
  });
});
