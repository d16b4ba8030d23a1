import { expect } from 'chai';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeOds, writeXlsx } from 'hucre';
import { parseList } from '../../../src/dictionary/lists/parse.js';
import { ENCODINGS, LAYOUTS, ROLES, SEPARATORS } from '../../../src/dictionary/lists/word-list.js';
import { parseEntry } from '../../../src/words/entry.js';
import { check } from '../../support/round.js';
import { cell, document, ods, paragraph, table, workbook } from '../../support/workbook.js';

const PIECES = [
  ...';,\t|"\'():=-—#%/*•<>& \0\ufffd\ud83d',
  ...[
    '\n',
    '\n',
    '\n',
    '\r\n',
    ' - ',
    '->',
    '<b>',
    '</b>',
    '&nbsp;',
    '1',
    '2.0',
    'b',
    'sep=',
    'P:',
    'longa '.repeat(40),
  ],
  ...[
    'palavra',
    'dica',
    'tema',
    'nível',
    'Semana',
    'Semana 1',
    'Gabarito',
    'A',
    'sol',
    'Maçã',
    'fácil',
    'pé de moleque',
  ],
];
const text = (maxLength) => fc.string({ unit: fc.constantFrom(...PIECES), maxLength, size: 'max' });
const keyOf = (object) => fc.constantFrom(...Object.keys(object));
const ranges = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 })), { minLength: 1, maxLength: 2 });
const adjustments = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      encoding: keyOf(ENCODINGS),
      separator: keyOf(SEPARATORS),
      layout: keyOf(LAYOUTS),
      columns: fc.shuffledSubarray(Object.keys(ROLES)),
      lines: ranges,
      sheets: ranges,
    },
    { requiredKeys: [] },
  ),
);

/** Whatever the file, there is a refusal, or a list of valid entries and of lines that can be found. */
function expectSound(bytes, adjustments = {}) {
  const { list, failure } = parseList({ bytes, adjustments });
  if (!list) return expect(failure).to.be.a('string');
  for (const entry of list.entries) expect(parseEntry(entry)).to.eql({ entry });
  for (const { line } of [...list.refused, ...list.skipped, ...list.doubts.flatMap(({ lines }) => lines)])
    expect(line).to.be.at.least(1).and.satisfy(Number.isSafeInteger);
}

async function samples() {
  const rows = [
    ['tema', 'palavra', 'dica'],
    ['Mar', 'polvo', 8],
    [null, false, new Date('2024-04-01')],
  ];
  const sheets = [{ name: 'Lista', rows, merges: [{ startRow: 1, startCol: 0, endRow: 2, endCol: 0 }] }];
  const wordTable = table(
    [cell('Mar', '<w:vMerge w:val="restart"/>'), cell('polvo', '<w:gridSpan w:val="2"/>')],
    [cell('', '<w:vMerge/>'), cell('lula')],
  );
  return [
    await writeXlsx({ sheets }),
    await writeOds({ sheets }),
    ods(Object.assign([['sol']], { 3: Object.assign([], { 2: 'lua' }) })),
    document(paragraph('sol', 'lua') + wordTable),
  ];
}

describe('the readers, given random input,', () => {
  it('read or refuse any text, however it is adjusted', () => {
    check(
      fc.property(text(60), adjustments, (file, decided) => void expectSound(Buffer.from(file), decided)),
      2000,
    );
  });

  it('read or refuse any bytes', () => {
    check(fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (bytes) => void expectSound(bytes)));
  });

  it('read or refuse an office file with damaged bytes', async () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    check(
      fc.property(fc.constantFrom(...(await samples())), damage, (sample, changes) => {
        const bytes = Uint8Array.from(sample);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        expectSound(bytes);
      }),
    );
  });

  it('read or refuse an office file with absurd attributes, and tags lost or doubled', async () => {
    const value = fc.constantFrom(
      '',
      '0',
      '-1',
      '1.5',
      '1e99',
      '90000000',
      '9'.repeat(400),
      'XFD1048576',
      'A1:ZZZZZZ999999999',
      'C9:A1',
      '__proto__',
    );
    const change = fc.oneof(
      value.map((absurd) => [/(?<=\b(r|t|s|ref|val|repeated|spanned|numFmtId)=")[^"]*|(?<=<v>)[^<]*/g, () => absurd]),
      fc.constantFrom(0, 2, 50).map((times) => [/<[^>]*>/g, (tag) => tag.repeat(times)]),
    );
    const changes = fc.array(fc.tuple(change, fc.nat()), { minLength: 1, maxLength: 3 });
    check(
      fc.property(fc.constantFrom(...(await samples()).map((file) => unzipSync(file))), changes, (sample, edits) => {
        const parts = { ...sample };
        const paths = Object.keys(parts).filter((path) => /(sheet1|content|document|Strings)\.xml$/.test(path));
        for (const [[pattern, replace], at] of edits) {
          const path = paths[at % paths.length];
          const xml = strFromU8(parts[path]);
          let left = (at >> 1) % (xml.match(pattern)?.length ?? 1);
          parts[path] = strToU8(xml.replace(pattern, (found) => (left-- === 0 ? replace(found) : found)));
        }
        expectSound(zipSync(parts, { level: 0 }));
      }),
      600,
    );
  });

  it('read the same from the same cells in .xlsx, .ods and .docx', () => {
    const value = text(3).map((typed) =>
      typed
        .toWellFormed()
        .replace(/[\s\0]+/g, ' ')
        .trim(),
    );
    const escaped = (typed) => cell(typed.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
    check(
      fc.property(fc.array(fc.array(value, { maxLength: 4 }), { maxLength: 8 }), (rows) => {
        const files = [workbook({ Lista: rows }), ods(rows), document(table(...rows.map((row) => row.map(escaped))))];
        const [first, ...others] = files.map((bytes) => {
          const { list, failure } = parseList({ bytes, adjustments: {} });
          return failure ?? { ...list, outline: list.outline.reading };
        });
        expect(first).not.to.equal('damaged');
        expect(others).to.eql([first, first]);
      }),
    );
  });
});
