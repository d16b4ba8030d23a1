import { view, type Command } from '../src/app/command.js';
import { text } from '../src/app/options.js';
import type { GameKind } from '../src/games/kind.js';
import { disciplineOption } from '../src/scores/disciplines.js';
import { showStats } from '../src/scores/stats.js';

export const stats = (kinds: readonly GameKind[]): Command => ({
  name: 'stats',
  description: 'Partidas, vitórias, pontos e sequências',
  typed: view(
    { memberId: text('membro', 'De quem (padrão: você)', { type: 'user' }), only: disciplineOption(kinds) },
    showStats,
  ),
});
