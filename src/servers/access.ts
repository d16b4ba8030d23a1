import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import type { CommandSpec } from '../screen/app.js';
import type { Request } from '../screen/request.js';
import { code, rich } from '../screen/text.js';
import { loadServer } from '../store/servers.js';
import { isCrude, withoutCrude } from './crude.js';
import type { ServerSettings } from './settings.js';

export async function isEditor({ db, request: { manager, roleIds, serverId } }: Context): Promise<boolean> {
  if (manager || roleIds.length === 0) return manager;
  const { editorRoleId } = await loadServer(db, serverId);
  return editorRoleId !== null && roleIds.includes(editorRoleId);
}

export async function checkAccess(
  context: Context,
  { name, access, serverOnly }: Pick<CommandSpec, 'name' | 'access' | 'serverOnly'>,
): Promise<void> {
  const { direct, manager } = context.request;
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

/** The bot must not be a way round a channel's permissions. Call it before saving anything that leads to a post. */
export function checkCanPost({ canPost }: Request): void {
  if (!canPost) {
    throw new Refusal(
      'Você não pode escrever neste canal, então não posso publicar aqui por você. Tente em um canal em que você possa escrever.',
    );
  }
}

/** For opening a challenge or a match. Says whether the host is an editor. */
export async function checkCanHost(context: Context, { editorsHostOnly }: ServerSettings): Promise<boolean> {
  checkCanPost(context.request);
  const editor = await isEditor(context);
  if (editor || !editorsHostOnly) return editor;
  throw new Refusal(
    rich`Neste servidor, só os editores abrem desafios e disputas. Para jogar em grupo, use ${code('/forca modo:canal')}.`,
  );
}

/** Whether this member's crude words are kept from the others. */
export async function isFiltered(context: Context): Promise<boolean> {
  return (await loadServer(context.db, context.request.serverId)).filter && !(await isEditor(context));
}

/** The bot repeats a member's name in public, on boards, cards and rankings. */
export async function withFitName(context: Context): Promise<Context> {
  const { request } = context;
  if (!isCrude(request.user.name) || !(await isFiltered(context))) return context;
  return { ...context, request: { ...request, user: { ...request.user, name: withoutCrude(request.user.name) } } };
}
