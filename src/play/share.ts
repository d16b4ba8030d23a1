// What can be done with a game that is over.
import { checkCanPost } from '../access/rights.js';
import { effort } from '../games/view.js';
import { Refusal } from '../handler/refusal.js';
import { paragraph, stack } from '../screen/blocks.js';
import { inPlace, type Message, type Reply } from '../screen/reply.js';
import { joined, rich, strong, type Text } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { setShared } from '../store/games.js';
import { loadResults } from '../store/results.js';
import { receiptOf } from './board.js';
import { finaleOf, type Game, sceneOf } from './game.js';
import type { Seat } from './load.js';

/** Whose result it is, as a sentence says it. */
interface Voice {
  readonly played: (title: Text) => Text;
  readonly solved: string;
}

/** Holds no letter of the game, so that it spoils nothing. */
async function result(seat: Seat, game: Game, { played, solved }: Voice): Promise<Message> {
  const scene = sceneOf(game);
  const { kind, audience, format, options, board, finale } = scene;
  if (!finale || audience.isCrowd) throw new Refusal('Só dá para compartilhar uma partida sua que já terminou.');

  const history = await loadResults(seat.db, game.serverId, game.ownerId);
  const { blocks = [], buttons } = format.shared?.(seat, scene, history) ?? {};
  const won = finale.ending === 'won';
  const outcome = won
    ? `e ${solved} ${effort(finale, kind.view.measure)}.`
    : `e não ${solved}${finale.tries > 0 ? ` em ${count(finale.tries, 'tentativa')}` : ''}.`;
  const sentence = joined(' ', played(format.title(scene)), kind.view.boast?.(options), outcome);
  return {
    blocks: stack(paragraph(sentence), kind.view.grid(board), ...blocks),
    buttons,
    visual: seat.preferences.visual,
    tone: won ? 'good' : 'bad',
  };
}

export async function share(seat: Seat, game: Game): Promise<Reply> {
  const played = (title: Text): Text => rich`${strong(seat.request.user.name)} jogou ${strong(title)}`;
  const message = await result(seat, game, { played, solved: 'acertou' });
  checkCanPost(seat.request);
  if (!(await setShared(seat.db, game.id, true))) throw new Refusal('Você já compartilhou esta partida.');
  return { post: { message, receipt: receiptOf({ about: 'share', gameId: game.id }) } };
}

export async function copy(seat: Seat, game: Game): Promise<Reply> {
  const { blocks, visual } = await result(seat, game, {
    played: (title) => rich`Joguei ${title} no Verbete`,
    solved: 'acertei',
  });
  return { message: { blocks, visual, toCopy: true } };
}

export async function analyse({ preferences }: Seat, game: Game, board: number): Promise<Reply> {
  const message = finaleOf(game)?.secrets.length ? await game.kind.analyse?.(game, board) : undefined;
  if (!message) throw new Refusal('A análise fica pronta quando a partida termina.');
  return inPlace({ ...message, visual: preferences.visual });
}
