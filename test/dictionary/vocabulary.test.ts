import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { fold } from '../../src/base/letters.js';
import { properSpelling } from '../../src/dictionary/built-in.js';
import { spellingsOf } from '../../src/dictionary/vocabulary.js';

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

  it('keeps a valid accented spelling, and otherwise gives the most frequent', () => {
    expect(['sabiá', 'sábia', 'sabia', 'sabía', 'fogao'].map((text) => properSpelling(text))).to.deep.equal([
      'SABIÁ',
      'SÁBIA',
      'SABIA',
      'SABIA',
      'FOGÃO',
    ]);
  });
});
