import type { Visual } from '../screen/blocks.js';

export interface Preferences {
  readonly visual: Visual;
  readonly hard: boolean;
  readonly strict: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = { visual: 'cores', hard: false, strict: false };
export const DEFAULT_TIME_ZONE = 'America/Sao_Paulo';

export interface ServerSettings {
  readonly id: string;
  readonly timeZone: string;
  readonly editorRoleId: string | null;
  readonly ownWordsOnly: boolean;
  readonly season: number;
  readonly filter: boolean;
  /** Only editors open challenges and matches. */
  readonly editorsHostOnly: boolean;
  readonly recapChannelId: string | null;
  /** Why the recap stopped, if it did. */
  readonly recapProblem: string | null;
  /** Changes with every edit of the dictionary. */
  readonly dictionaryVersion: string;
}
