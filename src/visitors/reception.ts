import type { Alarms } from '../app/alarm.js';
import type { Services } from '../app/context.js';
import { findClass, join } from '../classes/join.js';
import { liveMatchCard } from '../formats/match/rounds.js';
import type { Reception } from '../screen/reception.js';
import { admitGuest } from './guests.js';
import { loadHome } from './home.js';
import { redeem, teacherKey } from './links.js';
import { identify, leave } from './passes.js';

export function createReception(services: Services, { after }: Alarms): Reception {
  const { db } = services;
  return {
    teacherKey: (options) => teacherKey(db, options),
    identify: (token, clock, classId) => identify(db, token, clock, classId),
    admitGuest: (at) => after(admitGuest(db, at)),
    redeem: (key, at) => after(redeem(db, key, at)),
    findClass: (code) => findClass(db, code),
    join: (newcomer, at) => after(join(db, newcomer, at)),
    leave: (token, at) => after(leave(db, token, at)),
    liveMatch: (request) => liveMatchCard({ ...services, request }),
    home: (request) => after(loadHome({ ...services, request })),
  };
}
