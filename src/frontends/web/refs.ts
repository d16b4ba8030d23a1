// How a message on the page is named, so that it can be changed later. These are stored.
const PREFIX = 'web ';

/** What everyone in a server can see. */
export const roomRef = (serverId: string): string => `${PREFIX}${serverId}`;

export const ownRef = (serverId: string, userId: string): string => `${roomRef(serverId)} ${userId}`;

export const isPageRef = (ref: string): boolean => ref.startsWith(PREFIX);
