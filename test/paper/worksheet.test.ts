import { expect } from 'chai';
import { seededRandom } from '../../src/base/random.js';
import { withReferences } from '../../src/games/cruzadas/references.js';
import { withGaps } from '../../src/paper/kinds/lacunas.js';
import { canShareGrid, hideWords } from '../../src/paper/kinds/word-search.js';
import { makeWorksheet } from '../../src/paper/worksheet.js';
import { drawableBuiltIns } from '../../src/words/built-in.js';
import { expectWholeList, KINDS, markWorksheet } from '../support/worksheet.js';

const LONGEST_CLUE = 'Explicação MUITO COMPRIDA, que ocupa várias linhas. '.repeat(4).slice(0, 196);
const listOf = (words, clue = 'Dica') => words.split(',').map((word, index) => ({ word, clue: `${index}ª ${clue}` }));

async function expectSound(kind, items, versions = 1) {
  const title = 'M'.repeat(60);
  const { bytes } = await makeWorksheet({ kind, title, items, versions, seed: 1, notes: [] });
  const { sheets } = await markWorksheet(kind, bytes);
  expectWholeList(sheets, items);
  return sheets;
}

describe('a worksheet', () => {
  for (const kind of KINDS) {
    it(`of ${kind} makes four different versions of three words`, async () => {
      const sheets = await expectSound(kind, listOf('ABACATE,CUPUAÇU,MELANCIA'), 4);
      expect(new Set(sheets.map(({ body }) => body)).size).to.equal(4);
    });

    it(`of ${kind} has room for the longest clues and words`, async () => {
      const words =
        'PROCLAMAÇÃO DA REPÚBLICA,OTORRINOLARINGOLOGISTA,PARALELEPÍPEDO,D. PEDRO I,H2O,ASSOCIAÇÃO,XÍCARA,PÉ';
      const withoutGrid = ['cruzadas', 'caca-palavras'].includes(kind) ? '' : `,${'MW'.repeat(25)}`;
      await expectSound(kind, [...listOf(words + withoutGrid, LONGEST_CLUE), { word: 'SÍTIO', clue: 'w'.repeat(200) }]);
    });

    it(`of ${kind} splits 200 words into even pages @slow`, async () => {
      const items = [...drawableBuiltIns.values()].filter(({ category }) => category === 'animais').slice(0, 200);
      const sizes = (await expectSound(kind, items)).map(({ pairs }) => pairs.length);
      expect(items).to.have.length(200);
      expect(Math.max(...sizes) - Math.min(...sizes)).to.be.at.most(2);
    });
  }

  it('gives each version of a short crossword a grid of its own', async () => {
    for (const words of ['SUJEITO,PREDICADO,VERBO', 'MERCÚRIO,VÊNUS,TERRA,MARTE', 'NORTE,SUL,LESTE,OESTE,CENTRO']) {
      const order = { kind: 'cruzadas', items: listOf(words), versions: 4, seed: 1, notes: [] };
      expect((await makeWorksheet(order)).repeatsVersions, words).to.equal(false);
    }
  });

  it('hides some words down or diagonally among very long ones', () => {
    const words = 'CAPITANIASHEREDITARIAS,PROCLAMACAODAREPUBLICA,INCONFIDENCIAMINEIRA,BANDEIRANTES,TIRADENTES,QUILOMBO';
    const arrows = [1, 2, 3, 4, 5].flatMap((seed) =>
      hideWords(words.split(','), seededRandom(seed)).hidden.map(({ arrow }) => arrow),
    );
    expect(arrows.filter((arrow) => arrow !== '→').length).to.be.at.least(3);
  });

  it('gives a crossword’s words that cross nothing squares of their own', async () => {
    const words = 'AVÓ,AVÔ,BE,CI,DU,FY,GH,JK,LM,NP,QR,ST,WX,ZZ';
    expect(await expectSound('cruzadas', listOf(words))).to.have.length(1);
  });

  it('hides a word inside another, and parts those that one word search would spell twice', async () => {
    expect(await expectSound('caca-palavras', listOf('SOL,GIRASSOL,OVO,ESCURO,AÇÚCAR,PÉ'), 4)).to.have.length(4);
    expect(await expectSound('caca-palavras', listOf('AMOR,ROMA,AVÓ,AVÔ,MAR,MARTE'))).to.have.length(2);
    expect(canShareGrid(['MAR', 'MARTE', 'AMARELO'])).to.equal(false);
    expect(canShareGrid(['ANA', 'BANANA'])).to.equal(false);
  });

  it('leaves out the letters that are hard to spell, a pair as one gap', () => {
    const words = ['PASSADO', 'CABEÇA', 'LIXO', 'CAFÉ', 'PISCINA', 'CHAVE', 'CASA', 'CO2'];
    const gapped = words.map((word) => withGaps(word, seededRandom(1)).shown.replace(/_+/g, '_'));
    expect(gapped.slice(0, -1)).to.deep.equal(['PA_ADO', 'CABE_A', 'LI_O', 'CAF_', 'PI_INA', '_AVE', 'CA_A']);
    expect(gapped.at(-1)).to.match(/^(_O|C_)2$/);
  });

  it('points to an answer that a clue names, and to nothing that only looks like one', () => {
    const names = new Map(['BOLA', 'PAÍS', 'PARA', 'PULMÃO', 'CO2', 'SOL'].map((word, index) => [word, `nº ${index}`]));
    expect(withReferences('Bolas, bolo, pais, país, para, pulmoes, CO₂, solo.', names)).to.equal(
      '[nº 0], bolo, pais, [nº 1], para, [nº 3], [nº 4], solo.',
    );
  });
});
