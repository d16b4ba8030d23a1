import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { fold } from '../../src/base/letters.js';
import { builtInEntries, properSpelling, spellingsOf } from '../../src/words/built-in.js';

describe('the vocabulary', () => {
  it('finds every one of its 18,000 and more five-letter words', () => {
    const words = gunzipSync(readFileSync('data/vocabulary/5.txt.gz')).toString('latin1').trim().split('\n');
    expect(new Set(words.map(fold)).size).to.be.at.least(18_000);
    expect(words.filter((word) => !spellingsOf(word).includes(word))).to.deep.equal([]);
  });

  it('knows plurals, conjugations, loan words and entries that are names', () => {
    for (const word of ['AULAS', 'REAJO', 'ATIRE', 'CASA', 'EMAIL', 'SELFIE', 'WIFI', 'COMPRAVA', 'EGITO'])
      expect(properSpelling(word)).to.equal(word);
    for (const text of ['AAAAA', 'ZZZZZ', '', 'CAS A']) expect(properSpelling(text)).to.equal(undefined);
  });

  it('accepts the loan words and slang that players try', () => {
    for (const word of ['VODKA', 'DRINK', 'PRINT', 'FAKE', 'VIXE', 'BUGAR', 'SEXTOU', 'COSPLAY', 'BUSÃO'])
      expect(properSpelling(fold(word))).to.equal(word);
  });

  it('leaves an everyday word as it was typed', () => {
    for (const word of ['COCO', 'FACA', 'FACAS', 'METRO', 'FORCA', 'COCAR', 'ESTA', 'LOUCA', 'CARIMBO', 'SECRETARIA'])
      expect(properSpelling(word.toLowerCase())).to.equal(word);
  });

  it('prefers an entry’s spelling to a rare form', () => {
    for (const word of ['AÇAÍ', 'MÁGOA', 'PAÇOCA', 'IOIÔ', 'CEARÁ', 'PARAGUAI', 'POLÍCIA', 'DÚVIDA'])
      expect(properSpelling(fold(word))).to.equal(word);
  });

  it('holds every entry that can be a guess, or else it needs to be made again', () => {
    const guesses = [...builtInEntries.keys()].filter((word) => /^\p{L}{4,8}$/u.test(word));
    expect(guesses.filter((word) => !spellingsOf(word).includes(word))).to.deep.equal([]);
  });

  it('keeps a valid accented spelling, and otherwise gives the likeliest', () => {
    expect(['sabiá', 'sábia', 'sabia', 'sabía', 'fogao'].map((text) => properSpelling(text))).to.deep.equal([
      'SABIÁ',
      'SÁBIA',
      'SABIA',
      'SABIA',
      'FOGÃO',
    ]);
  });
});
