import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { builtInEntries, inflectionsLike, readRows } from '../../src/words/built-in.js';

const entriesOf = (word) =>
  inflectionsLike(word)
    .filter(({ form }) => form === word)
    .map(({ entry }) => entry);

describe('the inflections', () => {
  it('lead plurals, feminines and conjugated verbs to their entries', () => {
    const expected = {
      FILHOS: 'FILHO',
      ANIMAIS: 'ANIMAL',
      LUGARES: 'LUGAR',
      PÃES: 'PÃO',
      BONITAS: 'BONITO',
      NOVA: 'NOVO',
      BOA: 'BOM',
      PERDEU: 'PERDER',
      FIZEMOS: 'FAZER',
      PUSERAM: 'PÔR',
      DESCOBRIU: 'DESCOBRIR',
      ESTÁ: 'ESTAR',
      É: 'SER',
    };
    for (const [form, entry] of Object.entries(expected)) expect(entriesOf(form), form).to.include(entry);
    expect(entriesOf('FOI')).to.have.members(['SER', 'IR']);
  });

  it('do not take one word for a form of another', () => {
    for (const [word, other] of [
      ['BOLAS', 'BOLO'],
      ['POÇA', 'POÇO'],
      ['COLETA', 'COLETE'],
      ['CARINHA', 'CARINHO'],
      ['SOIS', 'SOL'],
      ['PUS', 'POR'],
      ['CASÁ', 'CASAR'],
      ['CASAMENTO', 'CASAR'],
    ])
      expect(entriesOf(word), word).to.not.include(other);
  });

  it('name only words that have an entry', () => {
    const generated = gunzipSync(readFileSync('data/vocabulary/inflections.txt.gz'))
      .toString('latin1')
      .match(/(?<= )[^\t\n]+/g);
    const listed = ['irregular-forms.tsv', 'gendered-words.txt'].flatMap(readRows).map(([word]) => word.toUpperCase());
    expect([...new Set([...generated, ...listed])].filter((word) => !builtInEntries.has(word))).to.deep.equal([]);
  });
});
