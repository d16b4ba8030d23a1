import type { Clock } from '../base/clock.js';
import { loadHome } from '../classroom/home.js';
import { findClass, join } from '../classroom/join.js';
import { identify, signInAsGuest, signInWithKey, signOut, teacherKey } from '../classroom/sessions.js';
import { greet } from '../community/greeting.js';
import { postFailed, postLanded } from '../community/posts.js';
import { reminderFailed } from '../community/reminders.js';
import { shareFailed, sharePosted } from '../formats/daily/share.js';
import { liveMatchCard } from '../formats/match/play.js';
import { boardPosted } from '../play/due.js';
import type { Posted, Services } from '../play/model.js';
import type { App } from '../screen/app.js';
import type { Message, PostFailure } from '../screen/reply.js';
import { deleteIfUnplayed, forgetCard, scheduleRedraw, setCard } from '../store/challenges.js';
import { countEntrants } from '../store/entrants.js';
import { setShared } from '../store/games.js';
import { updateReminder } from '../store/reminders.js';
import { cancelRemoval, recordJoined, recordLeft, serversWithBot } from '../store/servers.js';
import { type Command, specOf } from './command.js';
import { dispatch, suggest } from './dispatch.js';
import { createScheduler } from './jobs.js';

/** Records the message that a post became. */
async function delivered(services: Services, posted: Posted, ref: string, clock: Clock): Promise<Message | undefined> {
  const { db } = services;
  if (posted.about === 'challenge' || posted.about === 'card') {
    await setCard(db, posted.challengeId, ref);
    // Somebody may have joined while it was on its way.
    if ((await countEntrants(db, posted.challengeId)) > 0) await scheduleRedraw(db, posted.challengeId, clock.now());
  }
  if (posted.about === 'post') await postLanded(db, posted, ref, clock.now());
  if (posted.about === 'reminder') await updateReminder(db, { userId: posted.userId }, { ref });
  if (posted.about === 'dayShare') return sharePosted(services, posted, ref, clock);
  return posted.about === 'board' ? boardPosted(services, posted, ref, clock) : undefined;
}

async function undelivered(services: Services, posted: Posted, failure: PostFailure, clock: Clock): Promise<void> {
  const { db } = services;
  if (posted.about === 'share') await setShared(db, posted.gameId, false);
  // Nobody can play a challenge that has no card, so it must not count against its author.
  if (posted.about === 'challenge') await deleteIfUnplayed(db, posted.challengeId);
  if (posted.about === 'challenge' || posted.about === 'card') await forgetCard(db, posted.challengeId, posted.ref);
  if (posted.about === 'post') await postFailed(db, posted, failure);
  if (posted.about === 'dayShare') await shareFailed(services, posted);
  if (posted.about === 'reminder') await reminderFailed(db, posted.userId, failure, clock.now());
}

/** Joins the commands and the use cases into the one object that front ends see. */
export function assembleApp(services: Services, commands: readonly Command[]): App {
  const { db } = services;
  const { after, runDueJobs } = createScheduler(services);
  return {
    commands: commands.filter(({ typed, subcommands }) => typed ?? subcommands).map(specOf),
    handle: (request) => after(dispatch(commands, { ...services, request })),
    suggest: (request, option) => suggest(commands, { ...services, request }, option),
    delivered: (receipt, ref, clock) => after(delivered(services, receipt as Posted, ref, clock)),
    undelivered: (receipt, failure, clock) => after(undelivered(services, receipt as Posted, failure, clock)),
    runDueJobs,
    home: (request) => after(loadHome({ ...services, request })),
    liveMatch: (request) => liveMatchCard({ ...services, request }),
    signIn: {
      teacherKey: (options) => teacherKey(db, options),
      identify: (token, clock, classId) => identify(db, token, clock, classId),
      signInAsGuest: (at) => after(signInAsGuest(db, at)),
      signInWithKey: (key, at) => after(signInWithKey(db, key, at)),
      findClass: (code) => findClass(db, code),
      join: (asked, at) => after(join(db, asked, at)),
      signOut: (token, at) => after(signOut(db, token, at)),
    },
    membership: {
      list: (scope) => serversWithBot(db, scope),
      joined: (botId, serverIds) => after(recordJoined(db, botId, serverIds)),
      greet: (serverId, channelId, joinedAt, now) => after(greet(db, serverId, channelId, joinedAt, now)),
      left: (botId, serverIds, at) => after(recordLeft(db, botId, serverIds, at)),
      usedCommand: (serverId) => after(cancelRemoval(db, serverId)),
    },
  };
}
