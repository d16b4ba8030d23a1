import { expect } from 'chai';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeOds, writeXlsx } from 'hucre';
import { MAX_UNPACKED_MB, MB } from '../../../src/dictionary/lists/limits.js';
import { workbook } from '../../support/workbook.js';
import { doubtsIn, entriesOf, failureOf, linesOf, listOf, summarise } from './support.js';

describe('a workbook', () => {
  it('is read with the row and column numbers that a spreadsheet shows', async () => {
    const rows = [['Semana 3'], [], [null, 'Palavra', 'Dica'], [null, 'maçã', 'doce & <boa>'], [null, 42, 'número']];
    const list = await listOf(workbook({ Lista: rows }));
    expect(summarise(list)).to.eql(['MAÇÃ///doce & <boa>']);
    expect(list.refused).to.have.length(1);
    expect(list.refused[0]).to.include({ line: 5, text: '42 | número' });
    expect(list.outline.reading.columns).to.eql(['unused', 'word', 'clue']);
    expect(linesOf(list.skipped)).to.eql([1, 3]);
  });

  it('gives back as text what Excel made a date or a truth value', async () => {
    const rows = [
      ['palavra', 'dica'],
      [false, new Date('2024-04-01')],
    ];
    expect(await entriesOf(await writeXlsx({ sheets: [{ name: 'Lista', rows }] }))).to.eql(['FALSO///01/04/2024']);
  });

  it('prefers the sheet with a header, and names the others that have content', async () => {
    const list = await listOf(workbook({ Capa: [['Leia antes']], Vazia: [], Lista: [['palavra', 'dica'], ['gato']] }));
    expect(summarise(list)).to.eql(['GATO']);
    expect(list.outline.sheetNames).to.eql(['Capa', 'Lista']);
    expect(doubtsIn(list)).to.eql(['sheets']);
  });

  it('has its tabs as categories, each with a header of its own', async () => {
    const file = workbook({
      Mar: [
        ['palavra', 'dica'],
        ['polvo', 'oito'],
      ],
      Céu: [['Aves'], ['dica', 'palavra'], ['voa', 'gavião']],
    });
    const list = await listOf(file);
    expect(summarise(list)).to.eql(['POLVO/Mar//oito', 'GAVIÃO/Céu//voa']);
    expect(list.doubts).to.eql([]);
  });

  it('leaves out a hidden tab', async () => {
    const sheets = [
      { name: 'Lista', rows: [['sol']] },
      { name: 'Notas', rows: [['Ana']], hidden: true },
    ];
    expect(await entriesOf(await writeXlsx({ sheets }))).to.eql(['SOL']);
  });

  for (const [format, write] of Object.entries({ xlsx: writeXlsx, ods: writeOds })) {
    const merged = (rows, ...ranges) =>
      write({
        sheets: [
          {
            name: 'Lista',
            rows,
            merges: ranges.map(([startRow, startCol, endRow, endCol]) => ({ startRow, startCol, endRow, endCol })),
          },
        ],
      });

    it(`gives a cell merged downwards to each row, in ${format}`, async () => {
      const rows = [
        ['tema', 'palavra'],
        ['Mar', 'polvo'],
        [null, 'lula'],
        [null, 'sol'],
      ];
      expect(await entriesOf(await merged(rows, [1, 0, 2, 0]))).to.eql(['POLVO/Mar', 'LULA/Mar', 'SOL']);
    });

    it(`takes a cell merged across for a category, in ${format}`, async () => {
      const rows = [
        ['palavra', 'dica'],
        ['Mar', null],
        ['polvo', 'oito'],
        ['lula', null],
      ];
      expect(await entriesOf(await merged(rows, [1, 0, 1, 1]))).to.eql(['POLVO/Mar//oito', 'LULA/Mar']);
    });
  }

  it('is read when a style covers all the empty cells of an .ods sheet', async () => {
    const parts = unzipSync(await writeOds({ sheets: [{ name: 'Lista', rows: [['sol']] }] }));
    const styled =
      '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:style-name="ce1" table:number-columns-repeated="1024"/></table:table-row>';
    const content = strFromU8(parts['content.xml']).replace('</table:table>', `${styled}$&`);
    expect(await entriesOf(zipSync({ ...parts, 'content.xml': strToU8(content) }))).to.eql(['SOL']);
  });

  it('is refused with hundreds of columns', async () => {
    const rows = ['sol', 'lua'].map((word) => [word, ...Array(200).fill(1)]);
    expect(await failureOf(await writeXlsx({ sheets: [{ name: 'Lista', rows }] }))).to.equal('tooManyColumns');
  });

  it('splits whole lines that were pasted into one column', async () => {
    const list = await listOf(workbook({ Lista: [['gato - ele mia'], [], ['r+d+ - um robô']] }));
    expect(summarise(list)).to.eql(['GATO///ele mia']);
    expect(list.refused[0]).to.include({ line: 3 });
  });

  it('is empty when no sheet has content', async () => {
    expect(await failureOf(workbook({ Lista: [] }))).to.equal('empty');
  });

  it('is damaged when it is cut short', async () => {
    expect(await failureOf(workbook({ Lista: [['gato']] }).subarray(0, 100))).to.equal('damaged');
  });

  it('is told from other zip archives', async () => {
    expect(await failureOf(zipSync({ 'ppt/presentation.xml': strToU8('<a/>') }))).to.equal('unsupportedFormat');
  });

  it('is refused when it unpacks to too much, and as damaged when it hides that', async () => {
    const xml = `<w:document><w:p><w:t>sol</w:t></w:p>${' '.repeat(MAX_UNPACKED_MB * MB)}</w:document>`;
    const archive = Buffer.from(zipSync({ 'word/document.xml': Buffer.from(xml) }, { level: 1 }));
    expect(await failureOf(archive)).to.equal('unpacksTooBig');
    const declaredSizeOffset = archive.lastIndexOf('PK\x01\x02') + 24;
    archive.writeUInt32LE(100, declaredSizeOffset);
    expect(await failureOf(archive)).to.equal('damaged');
  });
});

describe('a Word document', () => {
  const paragraph = (...lines) => `<w:p><w:r>${lines.map((line) => `<w:t>${line}</w:t>`).join('<w:br/>')}</w:r></w:p>`;
  const cell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
  const table = (...rows) => `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join('')}</w:tr>`).join('')}</w:tbl>`;
  const document = (body) =>
    zipSync({
      'word/document.xml': strToU8(
        `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
      ),
    });

  it('is read line by line', async () => {
    const file = document(paragraph('sol - luz &amp; calor', 'lua - &lt;cheia&gt;') + paragraph('mar - salgado'));
    expect(await entriesOf(file)).to.eql(['SOL///luz & calor', 'LUA///<cheia>', 'MAR///salgado']);
  });

  it('has its table read as a sheet, merged cells included', async () => {
    const rows = table(
      [cell('Tema'), cell('Palavra')],
      [cell('Mar', '<w:vMerge w:val="restart"/>'), cell('polvo')],
      [cell('', '<w:vMerge/>'), cell('lula')],
    );
    expect(await entriesOf(document(paragraph('Bichos') + rows))).to.eql(['POLVO/Mar', 'LULA/Mar']);
  });
});
