import type { Context } from '../../access/context.js';
import { effort } from '../../games/view.js';
import { endingOf, finaleOf } from '../../play/game.js';
import { revive, type Seat, setupOf, sitDown } from '../../play/load.js';
import { checkOptions, continueOrOffer, liveGames, start, type Wish } from '../../play/start.js';
import { type Block, heading, paragraph, stack, warning } from '../../screen/blocks.js';
import type { Card } from '../../screen/home.js';
import { inPlace, type Message, type Reply } from '../../screen/reply.js';
import { joined, rich, strong } from '../../screen/text.js';
import { capitalised, count } from '../../screen/wording.js';
import { loadResults } from '../../store/results.js';
import { type Daily, nextToPlay, type Progress, progressButton, todaysProgress } from './dailies.js';
import { daily, nextDayLine, streakLine } from './format.js';

function stateOf({ kinds }: Seat, progress: Progress): string {
  if (!progress.game) return 'ainda não jogou.';
  const game = revive(kinds, progress.game);
  const finale = finaleOf(game);
  if (!finale)
    return game.moves.length > 0 ? `em andamento, com ${count(game.moves.length, 'chute')}.` : 'em andamento.';
  return finale.ending === 'won' ? `acertou ${effort(finale, game.kind.view.measure)}!` : 'não acertou.';
}

export async function dailyCards(seat: Seat): Promise<Card[]> {
  const { serverId, user } = seat.request;
  const [progress, history] = await Promise.all([
    todaysProgress(seat, serverId, user.id),
    loadResults(seat.db, serverId, user.id),
  ]);
  return progress.map((one) => {
    const ending = one.game && endingOf(revive(seat.kinds, one.game));
    const state = one.game ? capitalised(stateOf(seat, one)) : (one.variant.pitch ?? one.kind.description);
    return {
      title: one.label,
      text: joined(' ', state, streakLine(seat, one.variant, history)),
      art: one.variant.name,
      call: progressButton(one).call,
      state: one.game && (ending === undefined ? 'playing' : ending === 'won' ? 'won' : 'lost'),
    };
  });
}

async function overview(seat: Seat, progress: readonly Progress[], note?: Block): Promise<Message> {
  const history = await loadResults(seat.db, seat.request.serverId, seat.request.user.id);
  const lines = progress.map((one) => {
    const title =
      one.game && !one.isYesterdays
        ? daily.title(revive(seat.kinds, one.game) as Parameters<typeof daily.title>[0])
        : one.label;
    return joined(' ', rich`${strong(title)}: ${stateOf(seat, one)}`, streakLine(seat, one.variant, history));
  });
  return {
    blocks: stack(
      heading('Jogos do dia'),
      paragraph(...lines),
      paragraph(rich`São os mesmos para todo mundo, com uma chance em cada. ${nextDayLine(seat)}`),
      note,
    ),
    buttons: progress.map((one) => ({ ...progressButton(one), ...(one.game?.endedAt && { style: undefined }) })),
    visual: seat.preferences.visual,
  };
}

/** With neither a game nor a wish, shows how far the player is in each. */
export async function playDaily(
  context: Context,
  chosen: Daily | undefined,
  wish: Wish,
  isForToday: boolean,
): Promise<Reply> {
  const seat = await sitDown(context, {}, wish.guess);
  const wantsToPlay = chosen !== undefined || wish.guess !== undefined || Object.keys(wish.options).length > 0;
  const underWay = liveGames(seat, wish).find(
    ({ format, variant }) => format === daily && (!chosen || variant === chosen.variant),
  );
  // It may be yesterday's, on which a streak hangs.
  if (underWay && wantsToPlay && !isForToday) {
    checkOptions(seat, underWay, wish.options);
    return continueOrOffer(seat, underWay, wish);
  }

  const { serverId, user } = context.request;
  const progress = chosen ? [] : await todaysProgress(seat, serverId, user.id);
  const next = chosen ?? nextToPlay(progress);
  if (wantsToPlay && next) return start(seat, setupOf(next.kind, { variant: next.variant, format: 'daily' }), wish);
  return inPlace(
    await overview(seat, progress, wantsToPlay ? warning('Você já terminou todos os jogos de hoje.') : undefined),
  );
}
