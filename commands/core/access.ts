import type { CommandSpec } from '../../src/screen/app.js';
import type { Request } from '../../src/screen/request.js';
import { loadServer } from '../../src/store/servers.js';
import type { Db } from '../../src/store/store.js';
import { Refusal } from './command.js';

export async function isEditor(db: Db, { manager, roleIds, serverId }: Request): Promise<boolean> {
  if (manager || roleIds.length === 0) return manager;
  const { editorRoleId } = await loadServer(db, serverId);
  return editorRoleId !== null && roleIds.includes(editorRoleId);
}

export async function checkAccess(db: Db, { name, access, serverOnly }: CommandSpec, request: Request): Promise<void> {
  if (serverOnly && request.direct) throw new Refusal(`\`/${name}\` só funciona dentro de um servidor.`);
  if (access === 'managers' && !request.manager) {
    throw new Refusal('Só quem tem a permissão Gerenciar servidor pode mudar esses ajustes.');
  }
  if (access === 'editors' && !(await isEditor(db, request))) {
    throw new Refusal(
      'Isso é só para editores: quem tem a permissão Gerenciar servidor ou o cargo escolhido em `/servidor`. Para consultar uma palavra, use `/significado`.',
    );
  }
}
