// What can be done with a game that is over.
import { checkCanPost } from '../access/posting.js';
import { effort } from '../games/view.js';
import { Refusal } from '../handler/refusal.js';
import { paragraph, stack } from '../screen/blocks.js';
import { inPlace, type Message, type Reply } from '../screen/reply.js';
import { joined, rich, strong, type Text } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { setShared } from '../store/games.js';
import { timeLine } from './ending.js';
import { showable } from './game.js';
import { type Game, type PlayerContext, receiptOf } from './model.js';

/** Holds no letter of the game, so that it spoils nothing. `played` and `solved` say whose result it is. */
export async function sharedResult(
  context: PlayerContext,
  game: Game,
  played: (title: Text) => Text,
  solved: string,
): Promise<Message> {
  const shown = await showable(context, game);
  const {
    kind: { view },
    audience,
    format,
    options,
    board,
    ending,
  } = shown;
  if (!ending || audience.isCrowd) throw new Refusal('Só dá para compartilhar uma partida sua que já terminou.');

  const { blocks = [], buttons } = format.shared?.(context, shown, await audience.history(context.db, shown)) ?? {};
  const won = ending.outcome === 'won';
  const outcome =
    won || (view.achieved && ending.tries > ending.misses)
      ? `e ${solved} ${effort(view, ending)}.`
      : `e não ${solved}${view.measure === 'tries' && ending.tries > 0 ? ` em ${count(ending.tries, 'tentativa')}` : ''}.`;
  const sentence = joined(' ', played(format.title(shown)), view.boast?.(options), outcome, won && timeLine(shown));
  return {
    blocks: stack(paragraph(sentence), view.grid(board), ...blocks),
    buttons,
    visual: context.preferences.visual,
    tone: won ? 'good' : 'bad',
  };
}

export async function share(context: PlayerContext, game: Game): Promise<Reply> {
  const { db, request } = context;
  const played = (title: Text): Text => rich`${strong(request.user.name)} jogou ${strong(title)}`;
  const message = await sharedResult(context, game, played, 'acertou');
  await checkCanPost(context);
  if (!(await setShared(db, game.id, true))) throw new Refusal('Você já compartilhou esta partida.');
  return (
    game.format.share?.(context, game) ?? { post: { message, receipt: receiptOf({ about: 'share', gameId: game.id }) } }
  );
}

export async function copy(context: PlayerContext, game: Game): Promise<Reply> {
  const { blocks, visual } = await sharedResult(context, game, (title) => rich`Joguei ${title} no Verbete`, 'acertei');
  return { message: { blocks, visual, toCopy: true } };
}

export async function showAnalysis(context: PlayerContext, game: Game, { board }: { board: number }): Promise<Reply> {
  const { revealed } = await showable(context, game);
  const message = revealed.length > 0 ? await game.kind.analyse?.(game, board) : undefined;
  if (!message) throw new Refusal('A análise fica pronta quando a partida termina.');
  return inPlace({ ...message, visual: context.preferences.visual });
}
