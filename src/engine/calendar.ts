import { DateTime } from 'luxon';

/** A calendar day as YYYY-MM-DD, which sorts by date. */
export type Day = string;

export const PERIODS = ['semana', 'mes', 'sempre'] as const;
export type Period = (typeof PERIODS)[number];

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function later(moment: Date, milliseconds: number): Date {
  return new Date(moment.getTime() + milliseconds);
}

const utcDay = (moment: Date): Day => moment.toISOString().slice(0, 10);

export function dayOf(moment: Date, timeZone: string): Day {
  return utcDay(later(moment, DateTime.fromJSDate(moment, { zone: timeZone }).offset * MINUTE_MS));
}

export function addDays(day: Day, days: number): Day {
  return utcDay(later(new Date(day), days * DAY_MS));
}

/** The days that it can be at this moment, somewhere on Earth. */
export function daysAround(moment: Date): Day[] {
  return [-1, 0, 1].map((days) => utcDay(later(moment, days * DAY_MS)));
}

export function momentOf(day: Day, hour: number, timeZone: string): Date {
  return DateTime.fromISO(day, { zone: timeZone }).set({ hour }).toJSDate();
}

/** The first day of the period that holds `day`. Weeks start on Monday. */
export function periodStart(period: Period, day: Day): Day {
  switch (period) {
    case 'semana':
      return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
    case 'mes':
      return `${day.slice(0, 7)}-01`;
    case 'sempre':
      return '0000-01-01';
  }
}
