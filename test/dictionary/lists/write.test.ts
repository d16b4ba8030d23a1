import { expect } from 'chai';
import fc from 'fast-check';
import { writeCsv, writeEntries } from '../../../src/dictionary/lists/write.js';
import { LEVELS, parseEntry } from '../../../src/words/entry.js';
import { check } from '../../support/round.js';
import { entriesOf, listOf } from './support.js';

const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

describe('a written CSV', () => {
  it('has the BOM, semicolons, line endings and decimal commas of Brazilian Excel', () => {
    expect(textOf(writeCsv([['maçã', 'a;b', 'diz "oi"', 'a\nb'], [-2.5]]))).to.equal(
      '\ufeffmaçã;"a;b";"diz ""oi""";"a\nb"\r\n-2,5\r\n',
    );
  });

  it('keeps text from being run as a formula', () => {
    expect(textOf(writeCsv([['=1', '+1', '-1', '@a', "'=1", "'a"]]))).to.equal("\ufeff'=1;'+1;'-1;'@a;''=1;'a\r\n");
  });
});

describe('exported entries', () => {
  it('come under a header', () => {
    const file = writeEntries([{ word: 'GATO', category: null, level: 'facil', clue: 'mia' }]);
    expect(textOf(file)).to.equal('\ufeffpalavra;categoria;nivel;dica\r\nGATO;;facil;mia\r\n');
  });

  it('import back from a file that release 1.0.0 wrote', async () => {
    const file = "\ufeffpalavra;categoria;nivel;dica\r\nSOMA;'+ e -;;''=1\r\nMENOS;'a;facil;'-1\r\n";
    expect(await entriesOf(file)).to.eql(["SOMA/+ e -//'=1", "MENOS/'a/facil/-1"]);
  });

  it('import back exactly as they were', async () => {
    const awkward = fc.constantFrom(
      ...'\'"=+-@＝;,:| a1•'.split(''),
      'dica',
      'sep=',
      ' - ',
      '<b>',
      '</b>',
      '<br>',
      '&lt;',
      '&quot;',
    );
    const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'grapheme' }));
    const word = fc.oneof(
      fc.stringMatching(/^[a-zçãéÜ]{1,8}([ '-][a-zõ]{1,8}){0,2}$/),
      fc.constantFrom('palavra', 'termo', 'dica', 'fácil', 'lista de palavras', 'semana 1'),
    );
    const draft = fc.record({ word, category: text, level: fc.constantFrom('', ...LEVELS), clue: text });

    await check(
      fc.asyncProperty(fc.array(draft, { minLength: 1 }), async (drafts) => {
        const entries = drafts.map(parseEntry).flatMap((result) => ('entry' in result ? [result.entry] : []));
        fc.pre(entries.length > 0);
        const list = await listOf(writeEntries(entries));
        expect(list.entries).to.eql(entries);
        expect(list.refused).to.eql([]);
      }),
      500,
    );
  });
});
