import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import type { CommandSpec } from '../screen/app.js';
import type { Request } from '../screen/request.js';
import { code, rich } from '../screen/text.js';
import { loadServer } from '../store/servers.js';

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
