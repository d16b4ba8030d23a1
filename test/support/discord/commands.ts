import type { Definition } from './limits.js';
import { Refusal } from './refusal.js';

const ENTRY_POINT = 4;

/** What Discord adds to the global commands of an app once its Activities are switched on. */
export const LAUNCH: Definition = {
  type: ENTRY_POINT,
  name: 'launch',
  name_localizations: { 'pt-BR': 'iniciar' },
  description: 'Launch an activity',
  handler: 2,
};

export function listCommands(set: Definition[], query: string): Definition[] {
  if (query.includes('with_localizations=true')) return set;
  return set.map((command) => ({ ...command, name_localizations: undefined }));
}

export function checkEntryPointKept(before: Definition[], after: Definition[]): void {
  const hasOne = (set: Definition[]) => set.some(({ type }) => type === ENTRY_POINT);
  if (hasOne(before) && !hasOne(after)) throw new Refusal(400, 50240);
}
