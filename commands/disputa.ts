import { action, type Command } from '../src/app/command.js';
import { fitToList } from '../src/classroom/lists/forms.js';
import { PRACTICE } from '../src/dictionary/asked.js';
import { DEFAULT_ROUNDS, MOST_ROUNDS } from '../src/formats/challenge/challenge.js';
import { endMatch, openMatch, rematch, startMatch } from '../src/formats/match/host.js';
import { advanceMatch, continueMatch, pauseMatch } from '../src/formats/match/pace.js';
import { playMatch, showMatch } from '../src/formats/match/play.js';
import type { GameKind } from '../src/games/kind.js';
import { DRAW_LEVEL, LESSON_CATEGORY, roundGames } from '../src/games/options.js';
import { choice, CONFIRMED, integer, reference, withDetails } from '../src/handler/options.js';

const MIXED = 'misto';

const id = reference('disputa');

export const disputa = (kinds: readonly GameKind[]): Command => ({
  name: 'disputa',
  description: 'Todo mundo na mesma palavra, ao vivo, com placar e pódio',
  serverOnly: true,
  typed: action(
    {
      game: withDetails(
        { onPage: { value: MIXED, optional: false, help: 'No misto, é um de cada por vez' } },
        choice<string>('jogo', 'Qual jogo (padrão: misto, um de cada por vez)', {
          ...Object.fromEntries(roundGames(kinds).map(({ name, label }) => [name, label])),
          [MIXED]: 'Misto',
        }),
      ),
      rounds: integer('rodadas', `Quantas palavras (padrão: ${DEFAULT_ROUNDS})`, 1, MOST_ROUNDS),
      seconds: integer('tempo', 'Segundos por rodada (o padrão depende do jogo)', 10, 600),
      category: LESSON_CATEGORY,
      level: DRAW_LEVEL,
      practice: PRACTICE,
      pace: withDetails(
        {
          onPage: {
            value: 'automatico',
            optional: false,
            help: 'No manual, cada rodada espera você clicar em Próxima',
          },
        },
        choice('ritmo', 'No manual, cada rodada espera você tocar em Próxima (padrão: automático)', {
          automatico: 'Automático',
          manual: 'Manual',
        }),
      ),
    },
    (context, { game, ...options }) => openMatch(context, { ...options, kind: game === MIXED ? undefined : game }),
    { submit: 'Abrir a sala', adjust: fitToList },
  ),
  buttons: {
    jogar: action({ id }, playMatch),
    comecar: action({ id }, startMatch),
    pausar: action({ id }, pauseMatch),
    continuar: action({ id }, continueMatch),
    proxima: action({ id, step: reference('etapa') }, advanceMatch),
    encerrar: action({ id, confirmed: CONFIRMED }, endMatch),
    revanche: action({ id }, rematch),
    cartao: action({ id }, showMatch),
  },
});
