import type { Game } from '../../src/play/game.js';
import { sceneOf } from '../../src/play/scene.js';
import type { Reply } from '../../src/screen/reply.js';
import { setShared } from '../../src/store/games.js';
import { sharedResult } from '../../src/play/share-view.js';
import { checkCanPost } from '../../src/servers/access.js';
import { Refusal } from '../core/command.js';
import { afterwordOf } from './answer.js';
import type { Session } from './kind.js';

export async function share(session: Session, game: Game): Promise<Reply> {
  const { db, kind, request, preferences } = session;
  const scene = sceneOf(game, kind.rules);
  if (!scene.finale || game.mode === 'canal')
    throw new Refusal('Só dá para compartilhar uma partida sua que já terminou.');
  checkCanPost(request);

  const { dailyStreak } = await afterwordOf(session, game);
  if (!(await setShared(db, game.id, true))) throw new Refusal('Você já compartilhou esta partida.');
  const message = sharedResult(kind.view, scene, scene.finale, {
    name: request.user.name,
    visual: preferences.visual,
    dailyStreak,
  });
  return {
    post: {
      message,
      async onFailed() {
        await setShared(db, game.id, false);
      },
    },
  };
}
