import { type Command, view } from '../src/app/command.js';
import { rankedGameOption } from '../src/community/ranking.js';
import { showStats } from '../src/community/stats.js';
import type { GameKind } from '../src/games/kind.js';
import { text } from '../src/handler/options.js';

export const stats = (kinds: readonly GameKind[]): Command => ({
  name: 'stats',
  description: 'Partidas, vitórias, pontos e sequências',
  typed: view(
    { memberId: text('membro', 'De quem (padrão: você)', { type: 'user' }), only: rankedGameOption(kinds) },
    showStats,
  ),
});
