import { fold } from '../base/letters.js';
import { DEFAULT_TIME_ZONE } from './settings.js';

const LIKELIEST = [
  DEFAULT_TIME_ZONE,
  'America/Manaus',
  'America/Cuiaba',
  'America/Rio_Branco',
  'America/Noronha',
  'Europe/Lisbon',
];

export const TIME_ZONES: readonly string[] = [...new Set([...LIKELIEST, ...Intl.supportedValuesOf('timeZone'), 'UTC'])];

/** Takes a zone's name, or only its city, however it is typed. */
export function findTimeZone(text: string): string | undefined {
  const key = fold(text).replaceAll(' ', '_');
  if (key === 'BRASILIA') return DEFAULT_TIME_ZONE;
  const listed = TIME_ZONES.find((zone) => fold(zone) === key || fold(zone).endsWith(`/${key}`));
  if (listed !== undefined || !key.includes('/')) return listed;
  try {
    // The list has one name for each zone, and people also know the others.
    return new Intl.DateTimeFormat('en', { timeZone: key }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
