import type { Context } from '../app/context.js';
import { loadDesk } from '../classes/desk.js';
import { posterOf } from '../formats/challenge/card.js';
import { takesMoves } from '../formats/challenge/challenge.js';
import { loadOwnProgress } from '../formats/challenge/rights.js';
import { nextMidnight } from '../formats/daily/format.js';
import { dailyCards } from '../formats/daily/today.js';
import { sitDown } from '../play/table.js';
import type { Home } from '../screen/home.js';
import { loadChallenges } from '../store/challenges.js';
import { loadClassroom } from '../store/classes.js';
import { channelsMatch } from '../store/matches.js';
import { loadServer } from '../store/servers.js';
import { freeCards, groupCards, MENU, nowCards, shelves } from './home-view.js';

const CHALLENGES_SHOWN = 10;
/** Any guest can open some, and they come before the day's games. */
const CHALLENGES_FOR_GUESTS = 2;

export async function loadHome(context: Context): Promise<Home> {
  const { db, kinds, request } = context;
  const { serverId, channelId, at, canPost, manager, web } = request;
  const seat = await sitDown(context, {});
  const [daily, server, classroom, matchId, challenges] = await Promise.all([
    dailyCards(seat),
    loadServer(db, serverId),
    loadClassroom(db, { id: serverId }),
    channelsMatch(db, channelId),
    loadChallenges(db, serverId, 0, web === 'guest' ? CHALLENGES_FOR_GUESTS : CHALLENGES_SHOWN),
  ]);
  const open = seat.games.filter(({ endedAt, format }) => !endedAt && format.isFree);
  const openChallenges = challenges.filter((challenge) => takesMoves(challenge, at));
  const progress = await loadOwnProgress(context, openChallenges);
  const posters = openChallenges.map((challenge, index) => ({
    ...posterOf(kinds, challenge),
    own: challenge.author.id === request.user.id ? undefined : progress[index],
  }));
  const desk = web === 'teacher' ? await loadDesk(context, server) : undefined;
  // A teacher's own section has the match and the challenge.
  const hosts = desk ? !classroom : manager || !server.editorsHostOnly;
  return {
    className: classroom?.name,
    visual: seat.preferences.visual,
    nextDayAt: nextMidnight(seat).getTime(),
    shelves: shelves({
      now: nowCards({ matchId, posters, open, isTeacher: web === 'teacher' }),
      daily,
      free: freeCards(kinds, open),
      group: canPost ? groupCards(kinds, hosts) : [],
    }),
    menu: MENU,
    desk,
  };
}
