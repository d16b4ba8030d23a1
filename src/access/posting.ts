// What a member may make the bot post. The bot must be no way round a channel's permissions, nor a way to flood it.
import { MINUTE_MS } from '../base/calendar.js';
import { Refusal } from '../handler/refusal.js';
import { createRateLimit } from '../runtime/rate-limit.js';
import type { Request } from '../screen/request.js';
import { EDITOR, rich, term, type Text } from '../screen/text.js';
import { loadRestrictions } from '../store/members.js';
import type { ServerSettings } from '../store/servers.js';
import type { Context } from './context.js';
import { checkNotByLink, isEditor } from './rights.js';

const MOST_POSTS = 10;
const WINDOW_MINUTES = 10;

/** In memory, since a server's requests all reach one process. */
const posts = createRateLimit(MOST_POSTS, WINDOW_MINUTES * MINUTE_MS);
const counted = new WeakSet<Request>();

const memberOf = (serverId: string, userId: string): string => `${serverId} ${userId}`;

/** Counts a post against the member's limit, or says why they cannot make one. */
export async function whyCannotPost(context: Context): Promise<Text | undefined> {
  const { db, request } = context;
  if (!request.canPost)
    return 'Você não pode escrever neste canal, então não posso publicar aqui por você. Tente em um canal em que você possa escrever.';
  if (counted.has(request) || (await isEditor(context))) return undefined;
  if ((await loadRestrictions(db, request.serverId, request.user.id)).isMuted)
    return rich`Não posso publicar por você, por decisão de ${EDITOR}. Você continua podendo jogar.`;
  if (!posts.spend(memberOf(request.serverId, request.user.id), request.at))
    return `Já publiquei ${MOST_POSTS} mensagens suas nos últimos ${WINDOW_MINUTES} minutos. Espere um pouco, ou deixe outra pessoa começar.`;
  counted.add(request);
  return undefined;
}

/** For a request that led to no post after all. */
export function refundPost(request: Request): void {
  if (counted.delete(request)) posts.refund(memberOf(request.serverId, request.user.id));
}

/** A game that others played to its end was no flood, so a group can go on playing one after another. */
export function refundGame(serverId: string, starterId: string): void {
  posts.refund(memberOf(serverId, starterId));
}

/** Call it before saving anything that leads to a post. */
export async function checkCanPost(context: Context): Promise<void> {
  checkNotByLink(context.request);
  const why = await whyCannotPost(context);
  if (why !== undefined) throw new Refusal(why);
}

/** For opening a challenge or a match. Says whether the host is an editor. */
export async function checkCanHost(context: Context, { editorsHostOnly }: ServerSettings): Promise<boolean> {
  await checkCanPost(context);
  const editor = await isEditor(context);
  if (editor || !editorsHostOnly) return editor;
  throw new Refusal(
    rich`Aqui, só ${EDITOR} abre ${term('atividades', 'desafios')} e disputas. Mas dá para jogar em grupo, num tabuleiro só.`,
  );
}
