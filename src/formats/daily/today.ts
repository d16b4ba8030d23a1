// `/diaria`: the day's games, and how far a player is in each.
import type { Context } from '../../access/context.js';
import { dayOf } from '../../base/calendar.js';
import { effort } from '../../games/view.js';
import { AUDIENCES } from '../../play/audiences.js';
import { endingOf, outcomeOf } from '../../play/game.js';
import { loadPlayer } from '../../play/load.js';
import type { AppContext, Game, PlayerContext } from '../../play/model.js';
import { checkOptions, continueOrOffer, liveGames, start, type StartOptions } from '../../play/start.js';
import { type Block, heading, paragraph, stack, warning } from '../../screen/blocks.js';
import type { Card } from '../../screen/home.js';
import { inPlace, type Message, type Reply } from '../../screen/reply.js';
import { joined, rich, strong } from '../../screen/text.js';
import { capitalised, count } from '../../screen/wording.js';
import { loadResults, type Result } from '../../store/results.js';
import { archive } from './archive.js';
import { type Daily, nextToPlay, type Progress, progressButton, todaysProgress } from './dailies.js';
import { daily, nextDayLine, streakLine } from './format.js';

function stateOf(game: Game | undefined): string {
  if (!game) return 'ainda não jogou.';
  const ending = endingOf(game);
  if (!ending)
    return game.moves.length > 0 ? `em andamento, com ${count(game.moves.length, 'chute')}.` : 'em andamento.';
  return ending.outcome === 'won' ? `acertou ${effort(game.kind.view, ending)}!` : 'não acertou.';
}

const historyOf = ({ db, request }: Context): Promise<Result[]> => loadResults(db, request.serverId, request.user.id);

export async function dailyCards(context: PlayerContext): Promise<Card[]> {
  const [progress, history] = await Promise.all([todaysProgress(context), historyOf(context)]);
  return progress.map((one) => {
    const { game, kind, variant, label } = one;
    const outcome = game && outcomeOf(game);
    const state = game ? capitalised(stateOf(game)) : (variant.pitch ?? kind.description);
    return {
      title: label,
      text: joined(' ', state, streakLine(context, variant, history)),
      art: variant.mosaic,
      call: progressButton(one).call,
      state: game && (outcome === undefined ? 'playing' : outcome === 'won' ? 'won' : 'lost'),
    };
  });
}

async function overview(context: PlayerContext, progress: readonly Progress[], note: Block | false): Promise<Message> {
  const history = await historyOf(context);
  const lines = progress.map(({ game, variant, label, isYesterdays }) => {
    const title = game && !isYesterdays ? game.format.title(game) : label;
    return joined(' ', rich`${strong(title)}: ${stateOf(game)}`, streakLine(context, variant, history));
  });
  return {
    blocks: stack(
      heading('Jogos do dia'),
      paragraph(...lines),
      paragraph(rich`São os mesmos para todo mundo, com uma chance em cada. ${nextDayLine(context)}`),
      note,
    ),
    buttons: progress.map((one) => ({
      ...progressButton(one),
      style: one === nextToPlay(progress) ? 'primary' : undefined,
    })),
    visual: context.preferences.visual,
  };
}

/** With no game, option or guess, shows how far the player is in each. `go` plays all the same: today's, or the next. */
export async function playDaily(
  app: AppContext,
  chosen: Daily | undefined,
  asked: StartOptions,
  go?: 'today' | 'next',
): Promise<Reply> {
  const context = await loadPlayer(app, {}, asked.guess);
  const wantsToPlay = (chosen ?? go ?? asked.guess) !== undefined || Object.keys(asked.options).length > 0;
  // Another day's game never expires, so one that was left on an earlier day must not take today's first guess.
  const today = dayOf(context.request.at, context.timeZone);
  const takesGuess = ({ format, startedAt }: Game): boolean =>
    format === archive && asked.guess !== undefined && dayOf(startedAt, context.timeZone) === today;
  const underWay = liveGames(context, asked).find(
    (game) => (game.format === daily || takesGuess(game)) && (!chosen || game.variant === chosen.variant),
  );
  // It may be yesterday's, on which a streak depends.
  if (underWay && wantsToPlay && go !== 'today') {
    checkOptions(underWay, asked.options);
    return continueOrOffer(context, underWay, asked);
  }

  const progress = chosen ? [] : await todaysProgress(context);
  const next = chosen ?? nextToPlay(progress);
  if (wantsToPlay && next) return start(context, { ...next, audience: AUDIENCES.player, format: daily }, asked);
  return inPlace(
    await overview(context, progress, wantsToPlay && !go && warning('Você já terminou todos os jogos de hoje.')),
  );
}
