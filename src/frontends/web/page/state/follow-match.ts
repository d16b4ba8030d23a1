// A pupil's device goes to the class's match at each of its steps, from wherever they are. Between steps they are free.
import { formatCall } from '../../../../screen/call.js';
import type { Screen } from '../../wire.js';
import { isBusy, press } from './calls.js';
import { go, place } from './places.js';
import { recall, remember } from './storage.js';
import { start } from './visitor.js';

const FOLLOWED = 'disputa';
const RETRY_MS = 200;

interface Followed {
  /** The address of the pupil's own screen in the match. */
  readonly seat: string;
  /** Absent until they have joined it. */
  readonly step?: string;
}

export function followMatch(card: Screen): void {
  if (!card.projector || start.value?.visitor?.role !== 'pupil') return;
  if (isBusy.value) return void setTimeout(followMatch, RETRY_MS, card);

  const { round, phase, isLesson } = card.projector;
  const [seat, step] = [formatCall(card.projector.playerScreen), phase === 'over' ? phase : String(round)];
  const last = recall(FOLLOWED) as Followed | undefined;
  const { address, takesGuesses } = place.value.screen ?? {};
  const here = address && formatCall(address);
  const isRematch = last?.step !== undefined && here === last.seat && phase === 'lobby';

  if (here === seat || isRematch || (last?.seat === seat && last.step !== undefined)) {
    if (last?.seat === seat && last.step === step) return;
    remember(FOLLOWED, { seat, step } satisfies Followed);
    // On their own screen the next round comes by itself, except in a classmate's match to one who sat the last out.
    if (here !== seat || (phase === 'round' && !takesGuesses && !isLesson)) void press(card.projector.playerScreen);
  } else if (isLesson && phase !== 'over' && last?.seat !== seat) {
    // Only its card: joining has a grade at stake, and nobody may be at this device.
    remember(FOLLOWED, { seat } satisfies Followed);
    go({ screen: card });
  }
}
