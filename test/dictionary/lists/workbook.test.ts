import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import { MAX_UNPACKED_BYTES } from '../../../src/dictionary/lists/archive.js';
import { workbook } from '../../support/workbook.js';
import { entriesOf, failureOf, listOf, summarise } from './support.js';

describe('a workbook', () => {
  it('is read with the row and column numbers that a spreadsheet shows', async () => {
    const rows = [['Semana 3'], [], [null, 'Palavra', 'Dica'], [null, 'maçã', 'doce & <boa>'], [null, 42, 'número']];
    const list = await listOf(workbook({ Lista: rows }));
    expect(summarise(list)).to.eql(['MAÇÃ///doce & <boa>']);
    expect(list.refused).to.eql([{ line: 5, text: '42 | número', problem: 'notLetters' }]);
    expect(list.columns.map(({ position }) => position)).to.eql([2, 3]);
    expect(list.titleLines).to.eql([1]);
    expect(list).not.to.have.property('sheets');
  });

  it('gives back as text what Excel made a date or a truth value', async () => {
    const rows = [
      ['palavra', 'dica'],
      [false, new Date('2024-04-01')],
    ];
    expect(await entriesOf(workbook({ Lista: rows }))).to.eql(['FALSO///01/04/2024']);
  });

  it('prefers the sheet with a header, and names the others that have content', async () => {
    const list = await listOf(workbook({ Capa: [['Leia antes']], Vazia: [], Lista: [['palavra', 'dica'], ['gato']] }));
    expect(summarise(list)).to.eql(['GATO']);
    expect(list.sheets).to.eql({ read: 'Lista', ignored: ['Capa'] });
  });

  it('splits whole lines that were pasted into one column', async () => {
    const list = await listOf(workbook({ Lista: [['gato - ele mia'], [], ['r+d+ - um robô']] }));
    expect(summarise(list)).to.eql(['GATO///ele mia']);
    expect(list.refused[0]).to.include({ line: 3 });
  });

  it('is empty when no sheet has content', async () => {
    expect(await failureOf(workbook({ Lista: [] }))).to.eql({ code: 'empty' });
  });

  it('is damaged when it is cut short', async () => {
    expect(await failureOf(workbook({ Lista: [['gato']] }).subarray(0, 100))).to.eql({ code: 'damagedWorkbook' });
  });

  it('is told from other zip archives', async () => {
    expect(await failureOf(zipSync({ 'word/document.xml': strToU8('<a/>') }))).to.eql({ code: 'unsupportedFormat' });
  });

  it('is refused when it unpacks to too much, whatever size it declares', async () => {
    const archive = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 }));
    const declaredSizeOffset = 22;
    archive.writeUInt32LE(100, declaredSizeOffset);
    expect(await failureOf(archive)).to.eql({ code: 'unpacksTooBig' });
  });
});
