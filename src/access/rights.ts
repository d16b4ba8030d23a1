import { Refusal, staleButton } from '../handler/refusal.js';
import type { CommandSpec } from '../screen/app.js';
import type { Request } from '../screen/request.js';
import { GUESTS_SERVER } from '../screen/sign-in.js';
import { code, rich } from '../screen/text.js';
import { loadServer } from '../store/servers.js';
import type { Context } from './context.js';
import { isCrude, withoutCrude } from './filter.js';
import { withoutLinks } from './links.js';

const ONLY_IN_DISCORD = 'Isso só dá para fazer pelo Discord.';

export const isTeacher = ({ web }: Request): boolean => web === 'teacher';
export const isClassTeacher = (request: Request): boolean => isTeacher(request) && request.serverId !== GUESTS_SERVER;
export const isPupil = ({ web }: Request): boolean => web === 'pupil';
export const isGuest = ({ web }: Request): boolean => web === 'guest';

/** A link from Discord to the page lets a member play in one server, and do nothing else. */
export function checkNotByLink({ web }: Request): void {
  if (web === 'member') throw new Refusal(ONLY_IN_DISCORD);
}

export async function isEditor({ db, request: { manager, roleIds, serverId, web } }: Context): Promise<boolean> {
  if (manager || roleIds.length === 0 || web === 'member') return manager;
  const { editorRoleId } = await loadServer(db, serverId);
  return editorRoleId !== null && roleIds.includes(editorRoleId);
}

/** An author has rights over their challenge, which a link from Discord does not bring. */
export const isAuthor = ({ user, web }: Request, { authorId }: { authorId: string }): boolean =>
  authorId === user.id && web !== 'member';

export async function checkAccess(
  context: Context,
  { name, access, serverOnly }: Pick<CommandSpec, 'name' | 'access' | 'serverOnly'>,
): Promise<void> {
  const { direct, manager, web } = context.request;
  if (access !== undefined && web !== undefined && !manager)
    throw new Refusal(web === 'member' ? ONLY_IN_DISCORD : 'Isso é só para quem dá a aula.');
  if (access === 'teachers' && web !== 'teacher') throw staleButton();
  if (serverOnly && direct) throw new Refusal(rich`${code(`/${name}`)} só funciona dentro de um servidor.`);
  if (access === 'managers' && !manager) {
    throw new Refusal('Só quem tem a permissão Gerenciar servidor pode mudar esses ajustes.');
  }
  if (access === 'editors' && !(await isEditor(context))) {
    throw new Refusal(
      rich`Isso é só para editores: quem tem a permissão Gerenciar servidor ou o cargo escolhido em ${code('/servidor')}. Para consultar uma palavra, use ${code('/significado')}.`,
    );
  }
}

export function checkMayPractise({ practice }: { readonly practice?: boolean }, byEditor: boolean): void {
  if (practice !== undefined && !byEditor)
    throw new Refusal(
      rich`O que você abre nunca vale nota, então não precisa de ${code('treino')}. Tente sem essa opção.`,
    );
}

/** Whether this member's crude words are kept from the others. */
export async function isFiltered(context: Context): Promise<boolean> {
  return (await loadServer(context.db, context.request.serverId)).filter && !(await isEditor(context));
}

/** The request with no link and nothing crude in its sender's name, which the bot repeats on boards, cards and rankings. */
export async function withFitName(context: Context): Promise<Request> {
  const { request } = context;
  const linkless = withoutLinks(request.user.name);
  const name = isCrude(linkless) && (await isFiltered(context)) ? withoutCrude(linkless) : linkless;
  return name === request.user.name ? request : { ...request, user: { ...request.user, name } };
}
