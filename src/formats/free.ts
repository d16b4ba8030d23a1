import { dayOf, daysAround } from '../base/calendar.js';
import { describeWord } from '../dictionary/dictionary.js';
import { without } from '../dictionary/draw.js';
import { loadConcealment, readableDictionary } from '../dictionary/load.js';
import { type SharedOptions, toSecret } from '../games/rules.js';
import type { Deal, OpenFormat, PlayerContext, Setup, ShownGame } from '../play/model.js';
import { aside } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Button } from '../screen/reply.js';
import { loadPasses } from '../store/draws.js';
import { loadServer } from '../store/servers.js';
import { dailiesOf, dailySlot } from './daily/dailies.js';
import { createDealer, emptyPool, isSmall, leftOutLine, leftOutOf, poolOf, unfitForPublic } from './pool.js';

interface FreeSeries {
  readonly isSmallPool?: boolean;
}

async function deal(context: PlayerContext, setup: Setup, options: SharedOptions): Promise<Deal<FreeSeries | null>> {
  const { db, request } = context;
  const { kind, variant, audience } = setup;
  const server = context.settings ?? (await loadServer(db, request.serverId));
  const slot = variant.name;
  const chosen = kind.chosenWord?.(options);
  if (chosen)
    return { secrets: [toSecret(describeWord(await readableDictionary(context), chosen.word))], series: null, slot };

  const inPublic = audience.isCrowd;
  const [concealment, passes, unfit] = await Promise.all([
    loadConcealment(db, server, request),
    loadPasses(db, server.id, audience.ownerOf(request)),
    // In private, leaving out the daily words would give them away by elimination, and drawing one tells nothing.
    inPublic ? unfitForPublic(db, server, request) : [],
  ]);
  const pool = without(poolOf(concealment.visible, kind, options, server.ownWordsOnly), unfit);
  const dealer = createDealer(concealment, passes);
  const secrets = dealer.deal(setup, variant.words, pool);
  if (!secrets)
    throw emptyPool(kind, options, { at: request.at, wanted: variant.words, server, concealment, inPublic });

  // In public, naming what is missing from the puzzle would name a daily's word.
  const unused = leftOutOf(concealment.visible, kind, options, server.ownWordsOnly, inPublic ? undefined : secrets);
  const leftOut = leftOutLine(kind, unused);
  const series = isSmall(pool) ? { isSmallPool: true } : null;
  return { secrets, series, slot, pass: dealer.pass, note: leftOut === undefined ? undefined : aside(leftOut) };
}

/** To the day's first game, until the player starts it. */
function invitations({ kinds, takenSlots, request, timeZone }: PlayerContext, { audience }: ShownGame): Button[] {
  const [first] = dailiesOf(kinds);
  if (!first || audience.isCrowd || takenSlots.includes(dailySlot(first.variant, dayOf(request.at, timeZone))))
    return [];
  return [{ label: first.label, style: 'success', call: call('diaria', { jogo: first.variant.name }) }];
}

export function anotherButton({ kind, id }: ShownGame): Button {
  return { label: 'Jogar outra', style: 'primary', call: call(kind.name, { acao: 'outra', partida: id }) };
}

/** A puzzle dealt to whoever asks, as often as they like. */
export const free: OpenFormat<FreeSeries | null> = {
  name: 'free',
  label: 'livre',
  isFree: true,
  costOfGivingUp: 'Conta como derrota.',
  deal,
  title: ({ variant, audience }) => audience.title(variant.label),
  countsAs: ({ variant, series }) => ({ game: variant.name, ranking: series?.isSmallPool ? 'never' : 'capped' }),
  // Where the first board gives hints away, skipping a hard word would pay.
  whyVoid: ({ moves, kind }, outcome) =>
    outcome === 'gaveUp' && moves.length === 0 && !kind.rules.opensWithHints
      ? 'Partida cancelada antes do primeiro chute'
      : undefined,
  // The statement that brings them also brings the time zone, so any day can be today.
  slotsToCheck({ kinds, request }) {
    const [first] = dailiesOf(kinds);
    return first ? daysAround(request.at).map((day) => dailySlot(first.variant, day)) : [];
  },
  during: (context, game) => ({ buttons: invitations(context, game).map((button) => ({ use: 'invite', ...button })) }),
  after: (context, game) => ({ buttons: [anotherButton(game), ...invitations(context, game)] }),
};
