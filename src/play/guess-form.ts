import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../app/context.js';
import type { GameKind } from '../games/kind.js';
import { call } from '../screen/call.js';
import type { Form, Reply } from '../screen/reply.js';
import { sceneOf } from './scene.js';
import { sitAtGame } from './table.js';

/** A form cannot be deferred, so it opens bare rather than wait longer than this for its game. */
const PATIENCE_MS = 1000;

interface Asked {
  readonly gameId: string;
  readonly version: string;
  readonly draft?: string;
}

/** The form hides the board, so it repeats what is known. The guess is checked when it comes. */
export async function askForGuess(context: Context, kind: GameKind, { gameId, version, draft }: Asked): Promise<Reply> {
  const field = { name: 'chute', label: kind.view.prompt, value: draft };
  const bare: Form = {
    title: kind.variants[0].label,
    call: call(kind.name, { partida: gameId, v: version }),
    fields: [field],
  };
  const seated = await Promise.race([sitAtGame(context, kind, gameId), sleep(PATIENCE_MS, undefined, { ref: false })]);
  if (!seated) return { form: bare };

  const [{ preferences }, game] = seated;
  const { board, finale } = sceneOf(game);
  return {
    form: {
      ...bare,
      title: game.variant.label,
      blocks: kind.view.draw(board, finale !== undefined),
      visual: preferences.visual,
      fields: [{ ...field, length: kind.view.guessLength?.(board) }],
    },
  };
}
