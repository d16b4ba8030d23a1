// Dates as Brazilians write them, with the day first.
import { DateTime } from 'luxon';
import { addDays, type Day } from './calendar.js';
import { fold } from './letters.js';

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
