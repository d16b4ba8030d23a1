// A ref names who sees a message on the page, so that an edit can reach them later. Refs are stored: keep their form.
const PREFIX = 'web ';

/** For a message that everyone in a server sees. */
export const serverRef = (serverId: string): string => `${PREFIX}${serverId}`;

export const ownRef = (serverId: string, userId: string): string => `${serverRef(serverId)} ${userId}`;

export const isPageRef = (ref: string): boolean => ref.startsWith(PREFIX);
