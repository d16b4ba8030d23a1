// The further buttons that a game's view puts on its board.
import { heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { pageButtons, pageNumber, pageOf } from '../screen/paging.js';
import { inPlace, type Reply } from '../screen/reply.js';
import { shortened } from '../screen/wording.js';
import { aidButton } from './board.js';
import { showable } from './game.js';
import type { Game, PlayerContext } from './model.js';
import { resume } from './turn.js';

/** Discord's limits on a list to pick from. */
const MOST_CHOICES = 25;
const LONGEST_CHOICE = 90;
const LINES_A_PAGE = 8;

export async function useAid(
  context: PlayerContext,
  game: Game,
  asked: { name: string; page: number },
): Promise<Reply> {
  const shown = await showable(context, game);
  const aid = shown.ending ? undefined : game.kind.view.aids?.(shown.board).find(({ name }) => name === asked.name);
  if (!aid) return resume(context, game);

  const board = call(game.kind.name, { partida: game.id });
  if ('guesses' in aid) {
    const offered = Object.entries(aid.guesses).slice(0, MOST_CHOICES);
    const choices = Object.fromEntries(offered.map(([guess, label]) => [guess, shortened(label, LONGEST_CHOICE)]));
    const fields = [{ name: 'chute', label: aid.prompt, help: aid.help, choices }];
    return { form: { title: aid.label, submit: aid.label, call: board, fields } };
  }
  const { items, page, pages } = pageOf(aid.lines, asked.page, LINES_A_PAGE);
  return inPlace({
    blocks: stack(heading(aid.label), paragraph(...items), pageNumber(page, pages)),
    buttons: [
      { label: 'Voltar ao jogo', style: 'primary', call: board },
      ...pageButtons(aidButton(shown, aid).call, page, page < pages),
    ],
  });
}
