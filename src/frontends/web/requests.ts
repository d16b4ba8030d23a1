// A visitor's request, and the refs of the page's messages.
import type { Clock } from '../../base/clock.js';
import type { Call } from '../../screen/call.js';
import { isDirectServer, type Request } from '../../screen/request.js';
import type { Visitor } from '../../screen/sign-in.js';

// A ref names who sees a message on the page, so that an edit can reach them later. Refs are stored: keep their form.
const PREFIX = 'web ';

/** For a message that everyone in a server sees. */
export const serverRef = (serverId: string): string => `${PREFIX}${serverId}`;

export const ownRef = (serverId: string, userId: string): string => `${serverRef(serverId)} ${userId}`;

export const isPageRef = (ref: string): boolean => ref.startsWith(PREFIX);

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
