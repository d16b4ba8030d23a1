import {
  LETTERS,
  palavraRules,
  SPARE_TRIES,
  wordCount,
  type PalavraBoard,
  type PalavraRefusal,
} from './rules.js';
import { sceneOf } from '../../play/scene.js';
import { analyseBoard } from './analyse-game.js';
import { inPlace, type Reply } from '../../screen/reply.js';
import type { Request } from '../../screen/request.js';
import type { Db } from '../../store/store.js';
import { analysisMessage } from './analysis-view.js';
import { palavraView } from './view.js';
import { Refusal } from '../../../commands/core/command.js';
import { DRAW_CATEGORY } from '../../../commands/core/options.js';
import { openGame, openSession, type GameKind } from '../../../commands/game/kind.js';
import { playToday } from '../../../commands/game/start.js';

async function analyse(db: Db, request: Request): Promise<Reply> {
  const [{ preferences }, game] = await openGame(db, request, palavra);
  const secrets = sceneOf(game, palavraRules).finale?.secrets ?? [];
  const board = Number(request.args.quadro ?? 1);
  const secret = secrets[board - 1];
  if (!secret) throw new Refusal('A análise fica pronta quando a partida termina.');
  const steps = await analyseBoard(game, secret.word);
  return inPlace(analysisMessage(steps, { gameId: game.id, board, boards: secrets.length }, preferences.visual));
}

const triesToWin = (words: number): [number, number] => [words, words + SPARE_TRIES];

export const palavra: GameKind<PalavraBoard, PalavraRefusal> = {
  name: 'palavra',
  description: 'Descubra a palavra em seis tentativas',
  rules: palavraRules,
  view: palavraView,
  options: [
    { name: 'dificil', description: 'Letras achadas no lugar certo precisam ficar lá', type: 'boolean' },
    {
      name: 'letras',
      description: 'O tamanho da palavra (padrão: 5)',
      type: 'integer',
      range: [LETTERS.fewest, LETTERS.most],
    },
    DRAW_CATEGORY,
  ],
  winRanges: { palavra: triesToWin(1), diaria: triesToWin(1), dueto: triesToWin(2), quarteto: triesToWin(4) },
  wordRule: `precisa ter de ${LETTERS.fewest} a ${LETTERS.most} letras, sem espaço nem hífen`,
  defaults: (mode, { hard }) => ({ letters: LETTERS.usual, hard: hard && wordCount(mode) === 1 }),
  objection(mode, { letters = LETTERS.usual, category, hard }) {
    if (mode !== 'livre' && letters !== LETTERS.usual) {
      return 'A palavra do dia, o Dueto e o Quarteto têm sempre 5 letras. Para escolher `letras`, use `modo:livre`.';
    }
    if (mode === 'diaria' && category !== undefined) {
      return 'A palavra do dia é a mesma para todos, então não tem `categoria`. Para escolher uma, use `modo:livre`.';
    }
    return hard && wordCount(mode) > 1
      ? 'O modo difícil vale só para uma palavra por vez. Jogue o Dueto e o Quarteto sem `dificil`.'
      : undefined;
  },
  actions: {
    hoje: async (db, request) => playToday(await openSession(db, request, palavra), {}),
    analise: analyse,
  },
};
