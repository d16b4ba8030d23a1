import type { Services } from '../access/context.js';
import { loadHome } from '../classroom/home.js';
import { findClass, join } from '../classroom/join.js';
import { signInAsGuest, identify, signOut, signInWithKey, teacherKey } from '../classroom/sessions.js';
import { liveMatchCard } from '../formats/match/play.js';
import type { App } from '../screen/app.js';
import { cancelRemoval, recordJoined, recordLeft, serversWithBot } from '../store/servers.js';
import { type Command, specOf } from './command.js';
import { delivered, undelivered } from './delivery.js';
import { dispatch, suggest } from './dispatch.js';
import { createAlarms, sweeper } from './jobs.js';

/** Joins the commands and the use cases into the one object that front ends see. */
export function assembleApp(services: Services, commands: readonly Command[]): App {
  const { db } = services;
  const alarms = createAlarms();
  const { after } = alarms;
  return {
    commands: commands.filter(({ typed, subcommands }) => typed ?? subcommands).map(specOf),
    handle: (request) => after(dispatch(commands, { ...services, request })),
    suggest: (request, option) => suggest(commands, { ...services, request }, option),
    delivered: (receipt, ref, clock) => after(delivered(services, receipt, ref, clock)),
    undelivered: (receipt, failure, clock) => after(undelivered(services, receipt, failure, clock)),
    runDueJobs: sweeper(services, alarms),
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
      left: (botId, serverIds, at) => after(recordLeft(db, botId, serverIds, at)),
      usedCommand: (serverId) => after(cancelRemoval(db, serverId)),
    },
  };
}
