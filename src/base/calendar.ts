import { LRUCache } from 'lru-cache';
import { DateTime, Settings } from 'luxon';

// Otherwise a bad date or zone would be stored as a null day.
Settings.throwOnInvalid = true;
declare module 'luxon' {
  interface TSSettings {
    throwOnInvalid: true;
  }
}

/** A calendar day as YYYY-MM-DD, which sorts by date. */
export type Day = string;

export const PERIODS = ['hoje', 'semana', 'mes', 'sempre'] as const;
export type Period = (typeof PERIODS)[number];

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function later(moment: Date, milliseconds: number): Date {
  return new Date(moment.getTime() + milliseconds);
}

/** `Date` reads a day as midnight in UTC, several times faster than `fromISO` does. */
const midnightOf = (day: Day): DateTime => DateTime.fromJSDate(new Date(day), { zone: 'utc' });

/** Every move asks, and finding a zone's offset is slow. A day only ever turns on the minute. */
const days = new LRUCache<string, Day, Date>({
  max: 500,
  memoMethod: (key, _stale, { context }) => DateTime.fromJSDate(context, { zone: key.split(' ')[0] }).toISODate(),
});

export function dayOf(moment: Date, timeZone: string): Day {
  return days.memo(`${timeZone} ${Math.floor(moment.getTime() / MINUTE_MS)}`, { context: moment });
}

export function addDays(day: Day, days: number): Day {
  return midnightOf(day).plus({ days }).toISODate();
}

/** The days that it can be at this moment, somewhere on Earth. */
export function daysAround(moment: Date): Day[] {
  return [-DAY_MS, 0, DAY_MS].map((offset) => dayOf(later(moment, offset), 'utc'));
}

export function momentOf(day: Day, hour: number, timeZone: string): Date {
  return DateTime.fromISO(day, { zone: timeZone }).set({ hour }).toJSDate();
}

/** The first day of the period that holds `day`. Weeks start on Monday. */
export function periodStart(period: Period, day: Day): Day {
  switch (period) {
    case 'hoje':
      return day;
    case 'semana':
      return midnightOf(day).startOf('week').toISODate();
    case 'mes':
      return midnightOf(day).startOf('month').toISODate();
    case 'sempre':
      return '0000-01-01';
  }
}
