import { expect } from 'chai';
import { parseDay } from '../../src/base/calendar.js';

const TODAY = '2041-04-10';

describe('a typed date', () => {
  it('has its day first, however it is written', () => {
    for (const text of [
      '5/3',
      '05/03/2041',
      '5/3/41',
      '5-3-2041',
      '05.03.41',
      '5 de março',
      '5 DE MARCO DE 2041',
      '5 mar',
      '5/mar/2041',
      '2041-03-05',
    ]) {
      expect(parseDay(text, TODAY), text).to.equal('2041-03-05');
    }
    expect(['1º de abril', 'hoje', 'Ontem'].map((text) => parseDay(text, TODAY))).to.deep.equal([
      '2041-04-01',
      TODAY,
      '2041-04-09',
    ]);
  });

  it('with no year is the last such day, or the first from the start of its range', () => {
    expect(parseDay('20/11', TODAY)).to.equal('2040-11-20');
    expect(parseDay('30/6', TODAY, '2041-02-01')).to.equal('2041-06-30');
    expect(parseDay('15/1', TODAY, '2040-11-20')).to.equal('2041-01-15');
  });

  it('is not guessed at', () => {
    for (const text of ['31/2', '3/13', '5', 'março', 'semana passada', '5/3/204', ''])
      expect(parseDay(text, TODAY), text).to.equal(undefined);
  });
});
