import { expect } from 'chai';
import { dayOf, momentOf, periodStart } from '../../src/base/calendar.js';
import { dayStreaks } from '../../src/play/points.js';

describe('the calendar', () => {
  it('turns the day at midnight in São Paulo', () => {
    expect(dayOf(new Date('2027-01-01T02:59:59Z'), 'America/Sao_Paulo')).to.equal('2026-12-31');
    expect(dayOf(new Date('2027-01-01T03:00:00Z'), 'America/Sao_Paulo')).to.equal('2027-01-01');
  });

  it('follows daylight saving time, even where it skips midnight', () => {
    expect(momentOf('2027-03-28', 8, 'Europe/Lisbon').toISOString()).to.equal('2027-03-28T07:00:00.000Z');
    expect(momentOf('2018-11-04', 0, 'America/Sao_Paulo').toISOString()).to.equal('2018-11-04T03:00:00.000Z');
  });

  it('starts weeks on Monday', () => {
    expect(['2027-01-03', '2027-01-04'].map((day) => periodStart('semana', day))).to.deep.equal([
      '2026-12-28',
      '2027-01-04',
    ]);
  });

  it('keeps a streak alive through today, until today is lost', () => {
    const won = ['2026-12-30', '2026-12-31'].map((day) => ({ day, won: true }));
    expect(dayStreaks(won, '2027-01-01')).to.deep.equal({ current: 2, best: 2 });
    expect(dayStreaks([...won, { day: '2027-01-01', won: false }], '2027-01-01')).to.deep.equal({
      current: 0,
      best: 2,
    });
  });
});
