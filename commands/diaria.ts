import { action, type Command } from '../src/app/command.js';
import { dailiesOf } from '../src/formats/daily/dailies.js';
import { playDaily } from '../src/formats/daily/today.js';
import type { GameKind } from '../src/games/kind.js';
import { DIFFICULTY_OPTIONS } from '../src/games/palavra/index.js';
import { hidden, oneOf, text } from '../src/handler/options.js';

export function diaria(kinds: readonly GameKind[]): Command {
  const dailies = dailiesOf(kinds).map((daily) => ({ ...daily, ...daily.variant }));
  return {
    name: 'diaria',
    description: 'Os jogos do dia: Palavra, Dueto e Quarteto, iguais para todo o servidor',
    typed: action(
      {
        chosen: oneOf('jogo', 'Qual deles', dailies),
        guess: text('chute', 'Um chute no jogo em andamento, ou no próximo'),
        ...DIFFICULTY_OPTIONS,
        isForToday: hidden('hoje', (given) => given !== undefined),
      },
      (context, { chosen, guess, isForToday, ...options }) =>
        playDaily(context, chosen, { options, guess }, isForToday),
    ),
  };
}
