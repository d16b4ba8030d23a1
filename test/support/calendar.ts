// For the tests of what the bot does by itself as the days go by.
import { ownWorld, useWorld } from './world.js';

const open = ownWorld({ sweepFollowsDiscord: true });
const MISSES = ['aulas', 'fruta', 'metro', 'vinho', 'bolsa', 'pedra', 'nuvem'];

export function useCalendar() {
  const w = useWorld(open);
  return Object.assign(w, {
    /** Goes to a time in São Paulo, and has the bot do all that is due there. */
    async goTo(time) {
      w.at(`${time}-03:00`);
      await w.settle();
    },
    async settle() {
      // The bot learns Discord's time from a request.
      await w.guild.member().type('/ajuda');
      for (let pass = 0; pass < 3; pass++) {
        await w.sweeps.run();
        await w.guild.member().type('/ajuda');
      }
    },
    /** Wins a daily at that try, or gives it up after one miss. */
    async playDaily(member, tries, jogo = 'palavra') {
      const board = await member.type('/diaria', { jogo });
      const { secrets } = await w.db.game.findFirst({
        where: { serverId: w.guild.id, ownerId: member.id, endedAt: null },
        orderBy: { touchedAt: 'desc' },
      });
      const words = secrets.map(({ word }) => word);
      const misses = MISSES.filter((miss) => !words.includes(miss.toUpperCase()));
      await member.guess(board, ...(tries ? [...misses.slice(0, tries - words.length), ...words] : [misses[0]]));
      if (!tries) await member.giveUp(board);
      return Object.assign(board, { words });
    },
    postsWith: (text) => w.guild.posts.filter((post) => post.text.includes(text)),
  });
}
