// `Ver jogos`: the other members' grids of a daily, for whoever has finished it.

import type { Day } from '../../base/calendar.js';
import { effort } from '../../games/view.js';
import { endingOf } from '../../play/game.js';
import { withSetup } from '../../play/load.js';
import type { AppContext, Game } from '../../play/model.js';
import { type Block, heading, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { pageButtons } from '../../screen/paging.js';
import { inPlace, notice, type Reply } from '../../screen/reply.js';
import { rich, strong } from '../../screen/text.js';
import { loadGamesInSlots } from '../../store/games.js';
import { loadOthersGames } from '../../store/results.js';
import { loadPreferences } from '../../store/servers.js';
import { dailiesOf, type Daily, dailyOf, dailySlot, othersButton, PLAY_BUTTON } from './dailies.js';

/** As many as fit a phone. */
const BOARDS_A_PAGE = 4;

function gridOf(name: string, game: Game): Block[] {
  const { view, rules } = game.kind;
  const ending = endingOf(game);
  const outcome = ending?.outcome === 'won' ? `acertou ${effort(view, ending)}` : 'não acertou';
  return [paragraph(rich`${strong(name)} ${outcome}.`), view.grid(rules.board(game, false))];
}

export async function showOthers(app: AppContext, asked: { day: Day; chosen?: Daily; page: number }): Promise<Reply> {
  const {
    db,
    kinds,
    request: { serverId, user },
  } = app;
  const { day, chosen, page } = asked;
  const slots = dailiesOf(kinds).map(({ variant }) => dailySlot(variant, day));
  const finished = (await loadGamesInSlots(db, serverId, [user.id], slots))
    .filter(({ endedAt }) => endedAt)
    .map((game) => withSetup(app, game));
  const own = finished.find(({ variant }) => !chosen || variant === chosen.variant);
  if (!own)
    return inPlace({
      ...notice('Só vê os jogos dos outros quem já terminou o mesmo jogo.'),
      buttons: [PLAY_BUTTON],
    });

  const { variant, format, kind, id } = own;
  const ownGrid = kind.view.grid(kind.rules.board(own, false));
  const size = Math.ceil(BOARDS_A_PAGE / (ownGrid.type === 'squares' ? ownGrid.boards.length : 1));
  const daily = { serverId, userId: user.id, game: dailyOf(variant).name, day };
  const others = await loadOthersGames(db, daily, (page - 1) * size, size + 1);
  const grids = others.slice(0, size).flatMap(({ name, game }) => gridOf(name, withSetup(app, game)));
  return inPlace({
    blocks: stack(
      heading(format.title(own)),
      ...grids,
      others.length === 0 && paragraph('Ninguém mais terminou, por enquanto.'),
    ),
    visual: (await loadPreferences(db, user.id)).visual,
    buttons: [
      ...pageButtons(othersButton(day, variant).call, page, others.length > size),
      ...finished.filter((game) => game !== own).map((game) => othersButton(day, game.variant, game.variant.label)),
      { label: 'O meu jogo', call: call(kind.name, { partida: id }) },
    ],
  });
}
