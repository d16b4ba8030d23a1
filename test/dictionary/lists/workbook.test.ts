import { expect } from 'chai';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeOds, writeXlsx } from 'hucre';
import { MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MB, MB } from '../../../src/dictionary/lists/limits.js';
import { cell, document, ods, paragraph, table, workbook } from '../../support/workbook.js';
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

  const FAR_CELLS = [
    ['far below and to the right', 1_048_575, 16_383],
    ['far below', 1_048_575, 0],
    ['far to the right', 1, 16_383],
  ];
  for (const [where, row, column] of FAR_CELLS)
    it(`names a stray cell ${where}, and reads the list as it would without it`, async () => {
      const rows = [['sol - luz'], ['lua - luar']];
      (rows[row] ??= [])[column] = 'teste';
      for (const file of [workbook({ Lista: rows }), ods(rows)]) {
        const list = await listOf(file);
        expect(summarise(list)).to.eql(['SOL///luz', 'LUA///luar']);
        expect(list).to.deep.include({ doubts: [], refused: [], skipped: [{ line: row + 1, text: 'teste' }] });
      }
    });

  it('reads a whole column that is far from the others', async () => {
    const rows = [
      ['palavra', 'dica'],
      ['sol', 'luz'],
    ].map(([word, clue]) => Object.assign([word], { 5000: clue }));
    expect(await entriesOf(workbook({ Lista: rows }))).to.eql(['SOL///luz']);
  });

  it('reads the repeated cells of an .ods sheet, and leaves out its comments', async () => {
    const parts = unzipSync(
      ods([
        ['palavra', 'tema', 'dica'],
        ['sol', 'astro'],
      ]),
    );
    const content = strFromU8(parts['content.xml']).replace(
      '><text:p>astro',
      ' table:number-columns-repeated="2"><office:annotation><text:p>rever</text:p></office:annotation><text:p>um<text:s/>astro',
    );
    expect(await entriesOf(zipSync({ ...parts, 'content.xml': strToU8(content) }))).to.eql(['SOL/um astro//um astro']);
  });

  it('is refused with hundreds of tabs', async () => {
    const tabs = Array.from({ length: MAX_SHEETS + 1 }, (_, index) => [`Aba ${index}`, [['sol']]]);
    expect(await failureOf(workbook(Object.fromEntries(tabs)))).to.equal('tooManySheets');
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

  it('is refused when it unpacks to too much', async () => {
    const archive = zipSync({ 'word/document.xml': new Uint8Array(MAX_UNPACKED_MB * MB + 1) }, { level: 1 });
    expect(await failureOf(archive)).to.equal('unpacksTooBig');
  });

  it('is damaged when its XML stops halfway', async () => {
    const xml = `<w:document><w:body>${paragraph('sol')}`;
    expect(await failureOf(zipSync({ 'word/document.xml': strToU8(xml) }))).to.equal('damaged');
  });
});

describe('a Word document', () => {
  it('is read line by line', async () => {
    const file = document(paragraph('sol - luz &amp; calor', 'lua - &lt;cheia&gt;') + paragraph('mar - salgado'));
    expect(await entriesOf(file)).to.eql(['SOL///luz & calor', 'LUA///<cheia>', 'MAR///salgado']);
  });

  it('shows what Word shows, with no deleted text, field codes or tab stops', async () => {
    const hidden = '<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:del><w:r><w:delText>não </w:delText></w:r></w:del>';
    const runs =
      '<w:r><w:instrText>PAGE</w:instrText><w:t>beija</w:t><w:noBreakHyphen/><w:t>flor</w:t><w:tab/><w:t>voa</w:t></w:r>';
    expect(await entriesOf(document(`<w:p>\n  ${hidden}${runs}</w:p>`))).to.eql(['BEIJA-FLOR///voa']);
  });

  it('is read however wide a cell says that it is', async () => {
    const wide = cell('sol', '<w:gridSpan w:val="90000000"/>');
    const list = await listOf(document(table([wide, cell('teste')])));
    expect(summarise(list)).to.eql(['SOL']);
    expect(list.skipped).to.eql([{ line: 1, text: 'teste' }]);
  });

  it('is refused for its lines when it has too many', async () => {
    expect(await failureOf(document(paragraph('sol').repeat(MAX_ROWS + 1)))).to.equal('tooManyLines');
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
