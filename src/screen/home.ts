// The first page, for a front end in which nobody types a command.
import type { Visual } from './blocks.js';
import type { Call } from './call.js';
import type { Button, Message } from './reply.js';
import type { Text } from './text.js';

/**
 * Four rows of four tiles, with a letter for each one's colour: `c`orrect, `p`resent, `a`bsent, the `b`rand's blue or
 * its `r`ed. A dot leaves a gap.
 */
export type Mosaic = string;

export interface Card {
  readonly title: string;
  readonly text: Text;
  readonly art?: Mosaic;
  readonly call: Call;
  /** Asks for options first. */
  readonly options?: Call;
  readonly state?: 'new' | 'playing' | 'won' | 'lost' | 'done';
  /** Is going on now, for everyone at once. */
  readonly isLive?: boolean;
}

export interface CardGroup {
  readonly name: 'now' | 'learn' | 'daily' | 'free' | 'group';
  readonly title: string;
  readonly cards: readonly Card[];
}

export interface ClassSummary {
  readonly id: string;
  readonly name: string;
  readonly code: string;
  readonly isOpen: boolean;
  readonly pupils: number;
}

/** The three places of a class's page, by the names that they show. */
export const TABS = { listas: 'Listas', atividades: 'Atividades', alunos: 'Alunos' } as const;
/** `jogos` shows the teacher the games that the pupils have. */
export type Tab = keyof typeof TABS | 'jogos';

export type TabContent = Pick<Message, 'blocks' | 'buttons'>;

/** What only a teacher sees. */
export interface ClassPage {
  readonly classes: readonly ClassSummary[];
  readonly newClass: Button;
  /** The rest is of the class that is open, if any. */
  readonly tab?: TabContent & { readonly name: Tab };
  /** Pupils who wait for the teacher, shown above every tab. */
  readonly waiting?: TabContent;
  readonly settings?: Button;
  /** Takes a file that is dropped on it. */
  readonly takesFile?: Call;
}

export interface Home {
  readonly className?: string;
  readonly visual: Visual;
  /** When the day turns, and what is on screen goes out of date. */
  readonly nextDayAt: number;
  readonly groups: readonly CardGroup[];
  readonly menu: readonly Button[];
  readonly classPage?: ClassPage;
}
