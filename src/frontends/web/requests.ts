import type { Clock } from '../../base/clock.js';
import type { Call } from '../../screen/call.js';
import { isDirectServer, type Request } from '../../screen/request.js';
import type { Visitor } from '../../screen/sign-in.js';
import { ownRef } from './refs.js';

export function toRequest({ role, user, serverId, roleIds }: Visitor, { command, args }: Call, clock: Clock): Request {
  const answerRef = ownRef(serverId, user.id);
  const isMember = role === 'member';
  return {
    ...{ command, args, user, serverId, roleIds, answerRef, clock },
    web: role,
    source: 'privateMessage',
    // A class is one channel. A member's Discord server has real channels, which the page must not reach.
    channelId: isMember ? answerRef : serverId,
    canPost: !isMember,
    direct: isDirectServer(serverId),
    manager: role === 'teacher',
    account: role === 'teacher' ? { isManager: true } : undefined,
    at: clock.now(),
  };
}
