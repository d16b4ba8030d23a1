import { action, type Command, view } from '../src/app/command.js';
import { playPastDay } from '../src/formats/daily/archive.js';
import { dailiesOf } from '../src/formats/daily/dailies.js';
import { showOthers } from '../src/formats/daily/others.js';
import { playDaily } from '../src/formats/daily/today.js';
import type { GameKind } from '../src/games/kind.js';
import { DIFFICULTY_OPTIONS } from '../src/games/palavra/index.js';
import { hidden, oneOf, PAGE, reference, text } from '../src/handler/options.js';

export function diaria(kinds: readonly GameKind[]): Command {
  const chosen = oneOf(
    'jogo',
    'Qual deles',
    dailiesOf(kinds).map((daily) => ({ ...daily, ...daily.variant })),
  );
  return {
    name: 'diaria',
    description: 'Os jogos do dia: Palavra, Dueto, Quarteto e Cruzadas, iguais para todo o servidor',
    typed: action(
      {
        chosen,
        guess: text('chute', 'Um chute no jogo em andamento, ou no próximo'),
        ...DIFFICULTY_OPTIONS,
        day: text('dia', 'Jogar um dia que você perdeu, como 5/3 ou ontem (não vale pontos)'),
        go: hidden('hoje', (given) => (given === undefined ? undefined : ('today' as const))),
      },
      (context, { chosen, guess, day, go, ...options }) =>
        day === undefined
          ? playDaily(context, chosen, { options, guess }, go)
          : playPastDay(context, day, chosen, { options, guess }),
    ),
    buttons: {
      jogar: action({}, (context) => playDaily(context, undefined, { options: {} }, 'next')),
      jogos: view({ chosen, day: reference('dia'), page: PAGE }, showOthers),
    },
  };
}
