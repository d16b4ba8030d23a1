import { action, type Command } from '../src/app/command.js';
import { fitToList } from '../src/classroom/lists/forms.js';
import { nextOnWall, playOnWall } from '../src/formats/wall.js';
import { type GameKind, variantsOf } from '../src/games/kind.js';
import { DRAW_LEVEL, LESSON_CATEGORY } from '../src/games/options.js';
import { oneOf, reference, required, withDetails } from '../src/handler/options.js';

/** Only the page has it. */
export function telao(kinds: readonly GameKind[]): Command {
  const games = variantsOf(kinds).map((game) => ({ ...game, name: game.variant.name, label: game.variant.label }));
  const suitsAnyList = games.find(({ kind }) => kind.wordRule === undefined);
  const onPage = { value: suitsAnyList?.name, help: 'A turma fala, e você digita. Não vale nota nem ranking.' };
  return {
    name: 'telao',
    description: 'Jogue com a turma numa tela só, sem celulares',
    access: 'teachers',
    buttons: {
      jogar: action(
        {
          game: withDetails({ onPage }, required(oneOf('jogo', 'Qual jogo', games))),
          category: LESSON_CATEGORY,
          level: DRAW_LEVEL,
        },
        playOnWall,
        { title: 'Jogar sem celulares', submit: 'Jogar', adjust: fitToList },
      ),
      proxima: action({ id: reference('partida') }, nextOnWall),
    },
  };
}
