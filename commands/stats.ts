import { dayOf } from '../src/base/calendar.js';
import { dayStreaks, totalsOf, winStreaks } from '../src/scores/results.js';
import { loadPreferences } from '../src/store/preferences.js';
import { loadMemberName, loadResults } from '../src/store/results.js';
import { loadServer } from '../src/store/servers.js';
import { loadPlace } from '../src/store/standings.js';
import { noStatsMessage, statsMessage } from '../src/scores/stats-view.js';
import type { Command } from './core/command.js';
import { DISCIPLINE_OPTION, disciplines } from '../src/games/index.js';

export const stats = {
  name: 'stats',
  description: 'Partidas, vitórias, pontos e sequências',
  options: [{ name: 'membro', description: 'De quem (padrão: você)', type: 'user' }, DISCIPLINE_OPTION],

  async run(db, { args, serverId, user, at }) {
    const userId = args.membro ?? user.id;
    const only = disciplines.find(({ name }) => name === args.jogo);
    const results = (await loadResults(db, serverId, userId)).filter(({ game }) => !only || game === only.name);
    const byGame = disciplines
      .map((discipline) => [discipline, results.filter(({ game }) => game === discipline.name)] as const)
      .filter(([, played]) => played.length > 0);
    const [rounds] = byGame.toSorted(([, a], [, b]) => b.length - a.length);
    if (!rounds) return { message: noStatsMessage(userId === user.id, only) };

    const day = dayOf(at, (await loadServer(db, serverId)).timeZone);
    const [name, standing, { visual }] = await Promise.all([
      userId === user.id ? user.name : loadMemberName(db, serverId, userId),
      loadPlace(db, { serverId, game: only?.name, period: 'mes', day }, userId),
      loadPreferences(db, user.id),
    ]);
    const daily = results.filter(({ game }) => game === 'diaria');
    const figures = {
      totals: totalsOf(results),
      winStreaks: only?.name === 'diaria' ? undefined : winStreaks(results),
      dailyStreaks: daily.length > 0 ? dayStreaks(daily, day) : undefined,
      place: standing?.place,
    };
    return {
      message: statsMessage({ name: name ?? '', otherId: args.membro, only, byGame, rounds, ...figures }, visual),
    };
  },
} satisfies Command;
