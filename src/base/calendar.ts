// Dates as Brazilians write them, with the day first.
import { LRUCache } from 'lru-cache';
import { DateTime, Settings } from 'luxon';
import { fold } from './letters.js';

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

/** Cached, since every move needs the day, and finding a zone's offset is slow. A day only ever turns on the minute. */
const days = new LRUCache<string, Day, Date>({
  max: 500,
  memoMethod: (key, _stale, { context }) => DateTime.fromJSDate(context, { zone: key.split(' ')[0] }).toISODate(),
});

export function dayOf(moment: Date, timeZone: string): Day {
  return days.memo(`${timeZone} ${Math.floor(moment.getTime() / MINUTE_MS)}`, { context: moment });
}

export function addDays(day: Day, days: number): Day {
  return later(new Date(day), days * DAY_MS)
    .toISOString()
    .slice(0, day.length);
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
  if (period === 'sempre') return '0000-01-01';
  const unit = period === 'semana' ? 'week' : 'month';
  return period === 'hoje' ? day : midnightOf(day).startOf(unit).toISODate();
}

const WITH_YEAR = ['d/M/yyyy', 'd/M/yy', 'yyyy/M/d', 'd/MMMM/yyyy', 'd/MMM/yyyy'];
const DAYS_BACK: Readonly<Partial<Record<string, number>>> = { HOJE: 0, ONTEM: 1, ANTEONTEM: 2 };

function read(text: string, format: string): Day | undefined {
  try {
    // luxon wants the full stop of “mar.”.
    const dotted = format.includes('/MMM/') ? text.replace(/(?<=\p{L})\//u, './') : text;
    return DateTime.fromFormat(dotted, format, { locale: 'pt-BR', zone: 'utc' }).toISODate();
  } catch {
    return undefined;
  }
}

/** With no year, it is the first such day from `notBefore` on, or else the last one up to today. */
export function parseDay(typed: string, today: Day, notBefore?: Day): Day | undefined {
  const back = DAYS_BACK[fold(typed)];
  if (back !== undefined) return addDays(today, -back);

  const parts =
    typed
      .toLowerCase()
      .replace('marco', 'março')
      .match(/\d+|\p{L}+/gu) ?? [];
  // luxon would take the 204 of a mistyped 2041 for a year.
  if (parts.some((part) => /^(?!20\d\d$)\d{3}/.test(part))) return undefined;
  const text = parts.filter((part) => !['de', 'º', 'o'].includes(part)).join('/');
  const parse = (date: string): Day | undefined => WITH_YEAR.map((format) => read(date, format)).find(Boolean);
  const dated = parse(text);
  if (dated) return dated;

  const year = Number((notBefore ?? today).slice(0, 4));
  const candidates = [year, notBefore ? year + 1 : year - 1].flatMap((one) => parse(`${text}/${one}`) ?? []);
  return candidates.find((day) => (notBefore ? day >= notBefore : day <= today));
}

export const showDay = (day: Day): string => DateTime.fromISO(day, { zone: 'utc' }).toFormat('dd/MM/yyyy');

export const showShortDay = (day: Day): string => midnightOf(day).toFormat('dd/MM');

/** “dezembro de 2026”. */
export const showMonth = (day: Day): string => midnightOf(day).toFormat("MMMM 'de' yyyy", { locale: 'pt-BR' });

/** The last day of the week or month before the one that holds `day`. */
export const endOfPrevious = (period: 'semana' | 'mes', day: Day): Day => addDays(periodStart(period, day), -1);

/** The first moment after `now` at which it is that hour. */
export function nextHour(hour: number, now: Date, timeZone: string): Date {
  const today = dayOf(now, timeZone);
  const todays = momentOf(today, hour, timeZone);
  return todays > now ? todays : momentOf(addDays(today, 1), hour, timeZone);
}
