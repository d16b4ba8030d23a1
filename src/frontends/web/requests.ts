import type { Clock } from '../../base/clock.js';
import type { Call } from '../../screen/call.js';
import { isDirectServer, type Request } from '../../screen/request.js';
import { GUESTS_SERVER, type Visitor } from '../../screen/sign-in.js';
import { ownRef } from './refs.js';

/** Who the first page is drawn for, until they play. */
export const PASSER_BY: Visitor = { role: 'guest', user: { id: '', name: '' }, serverId: GUESTS_SERVER, roleIds: [] };

export function toRequest({ role, user, serverId, roleIds }: Visitor, { command, args }: Call, clock: Clock): Request {
  const answerRef = ownRef(serverId, user.id);
  const isMember = role === 'member';
  return {
    ...{ command, args, user, serverId, roleIds, answerRef, clock },
    web: role,
    source: 'privateMessage',
    // A class is one channel. A member's server has its own, which the page must not reach.
    channelId: isMember ? answerRef : serverId,
    canPost: !isMember,
    direct: isDirectServer(serverId),
    manager: role === 'teacher',
    account: role === 'teacher' ? { isManager: true } : undefined,
    at: clock.now(),
  };
}
