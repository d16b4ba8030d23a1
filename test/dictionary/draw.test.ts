import { expect } from 'chai';
import { draw } from '../../src/dictionary/draw.js';

const pool = (...words) => words.map((word) => ({ word }));
const wordsOf = ({ entries }) => entries.map(({ word }) => word);

describe('a draw', () => {
  it('never deals two words that differ only in accents', () => {
    expect(wordsOf(draw(pool('SABIA', 'SABIÁ'), 2, new Map()))).to.have.length(1);
  });

  it('brings a word added late level with the others at once', () => {
    expect(draw(pool('AA', 'BB'), 1, new Map([['AA', 7]]))).to.deep.equal({ entries: pool('BB'), pass: 7 });
  });
});
