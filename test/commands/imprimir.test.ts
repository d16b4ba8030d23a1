import { expect } from 'chai';
import { fold } from '../../src/base/letters.js';
import { manyWords } from '../support/words.js';
import { expectWholeList, KINDS, markWorksheet } from '../support/worksheet.js';
import { useWorld } from '../support/world.js';

const LIST = Object.entries({
  FOTOSSÍNTESE: 'A fotossíntese transforma H₂O + CO₂ → glicose.',
  CLOROFILA: 'Pigmento verde, sem o qual não há fotossintese.',
  CÉLULA: 'A menor unidade de um ser vivo.',
  'CADEIA ALIMENTAR': 'Quem come quem, em ordem.',
  SOL: 'A estrela mais próxima.',
  GIRASSOL: 'Flor amarela que dá óleo.',
  'BEIJA-FLOR': 'Ave miúda que para no ar.',
  ARARA: 'Ave grande, de bico curvo.',
  EXCREÇÃO: 'O que as células fazem com os seus resíduos.',
}).map(([word, clue]) => ({ word, clue }));

describe('/imprimir', () => {
  const w = useWorld();
  const print = (tipo, more) => w.admin.type('/imprimir', { tipo, ...more });
  const mark = (kind, { files }) => markWorksheet(kind, Object.values(files)[0]);

  function importList(categoria, entries) {
    const lines = entries.map(({ word, clue = '' }) => `${word}\t${clue}`);
    const arquivo = { bytes: Buffer.from(['palavra\tdica', ...lines].join('\n')) };
    return w.admin.type('/dicionario importar', { arquivo, categoria });
  }

  for (const kind of KINDS) {
    it(`prints an imported list as ${kind}, in versions that each key solves`, async () => {
      await importList('ciências', [...LIST, { word: 'XILEMINHA' }]);
      const reply = await print(kind, { categoria: 'ciencias', versoes: 4 });
      expect(reply.isPrivate).to.equal(true);
      expect(reply.files).to.have.keys(`${kind}-ciencias.pdf`);
      expect(reply.text)
        .to.include('9 palavras, nas versões A, B, C e D')
        .and.include('As páginas 1 a 4 são para entregar, e o gabarito começa na 5')
        .and.include('De fora, por falta de dica: XILEMINHA.')
        .and.not.match(/□|iguais/);

      const { sheets, info, lastPage } = await mark(kind, reply);
      expectWholeList(sheets, LIST);
      expect(sheets.map(({ version }) => version)).to.deep.equal(['A', 'B', 'C', 'D']);
      expect(new Set(sheets.map(({ body }) => body)).size).to.equal(4);
      expect(lastPage).to.include('XILEMINHA');

      const showsWords = ['ligar', 'cartoes'].includes(kind);
      for (const { text, pairs } of sheets) {
        expect(text).to.include('Ciências');
        expect(pairs.find(({ word }) => word === 'FOTOSSÍNTESE').clue).to.include('A…transformaH₂O+CO₂→glicose.');
        const written = fold(`${showsWords ? '' : text} ${JSON.stringify(info)}`);
        for (const { word } of LIST) expect(written).not.to.match(new RegExp(`\\b${fold(word)}S?\\b`));
      }
    });
  }

  it('takes the list’s name off the sheet and the file if it is an answer, and prints a title that was asked for', async () => {
    await importList('células', LIST);
    const unnamed = await print('lacunas', { categoria: 'células' });
    expect(unnamed.files).to.have.keys('lacunas.pdf');
    expect((await mark('lacunas', unnamed)).sheets[0].text).to.match(/^Complete as lacunas Nome/);
    const named = await print('lacunas', { titulo: '*Prova* do 7º (B)' });
    expect((await mark('lacunas', named)).sheets[0].text).to.include('*Prova* do 7º (B)');
  });

  it('names the words too long for a grid, and those whose clue has a symbol that it cannot print', async () => {
    const long = { word: 'PNEUMOULTRAMICROSCOPICOSSILICOVULCANOCONIÓTICO', clue: 'Doente por respirar cinzas.' };
    await importList('animais', [long, { word: 'CÃO', clue: 'Late 🐶' }, { word: 'GATO', clue: 'Mia ❤️' }]);
    const reply = await print('cruzadas', { categoria: 'animais' });
    expect(reply.text)
      .to.include('2 palavras')
      .and.include(`a grade leva de 2 a 26 letras: ${long.word}.`)
      .and.include('saiu como □ em: CÃO.');
    const [{ pairs }] = (await mark('cruzadas', reply)).sheets;
    expect(pairs.map(({ clue }) => clue)).to.have.members(['Late□', 'Mia❤']);
  });

  it('says so when a list is too short for different versions', async () => {
    await importList('uma', LIST.slice(0, 1));
    expect((await print('ligar', { versoes: 2 })).text).to.include('algumas versões saíram iguais');
  });

  it('prints a built-in category', async () => {
    const reply = await print('ligar', { categoria: 'frutas' });
    expect(reply.text).to.match(/A lista foi dividida em \d+ partes/);
    const { sheets } = await mark('ligar', reply);
    expect(sheets.flatMap(({ pairs }) => pairs.map(({ word }) => word))).to.include('ABACATE');
  });

  it('says what to do with no list, a list with no clues, and one that is too long', async () => {
    expect((await print('ligar')).text).to.include('Escolha o que imprimir');
    await importList('ditado', [{ word: 'XPTO' }, { word: 'ZUMBAIA', clue: 'Zumbaia.' }]);
    expect((await print('ligar')).text)
      .to.include('Nenhuma palavra')
      .and.include('falta de dica: XPTO e ZUMBAIA');
    await importList(
      'tudo',
      manyWords(301).map((word) => ({ word, clue: 'Uma dica.' })),
    );
    expect((await print('ligar', { categoria: 'tudo' })).text).to.include(
      'São 301 palavras, e dá para imprimir até 300',
    );
  });

  it('prints a list that a test conceals, for editors only', async () => {
    await importList('prova', LIST);
    await w.admin.type('/desafio', { jogo: 'forca', categoria: 'prova', rodadas: 3 });
    const refusal = await w.ana.type('/imprimir', { tipo: 'cartoes', categoria: 'prova' });
    expect(refusal.text).to.include('só para editores');
    expect(refusal.files).to.deep.equal({});
    expectWholeList((await mark('cartoes', await print('cartoes', { categoria: 'prova' }))).sheets, LIST);
  });
});
