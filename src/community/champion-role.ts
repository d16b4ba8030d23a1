// The role that passes to each month's champions.

import { later, MINUTE_MS } from '../base/calendar.js';
import type { Scope } from '../screen/app.js';
import type { Request } from '../screen/request.js';
import type { RoleProblem, Roles, RoleWork } from '../screen/roles.js';
import { joined, rich, type Text } from '../screen/text.js';
import {
  claimServer,
  finishRoles,
  loadRoleHolders,
  loadServer,
  type RoleHolder,
  saveRoleHolders,
  serversDue,
  type ServerSettings,
} from '../store/servers.js';
import { loadChampions } from '../store/standings.js';
import type { Db } from '../store/store.js';
import { lastEndedMonth, pastLadder } from './champions.js';

const SERVERS_AT_ONCE = 2;
/** If the work dies on the way, it falls due again after this long. */
const LONGEST_HANDOVER_MS = 5 * MINUTE_MS;

type Problem = RoleProblem | 'editors';

const PROBLEMS: Readonly<Record<Problem, string>> = {
  gone: 'Esse cargo não existe mais. Escolha outro.',
  everyone: 'Todo mundo já tem esse cargo. Crie um só para os campeões.',
  managed: 'Esse cargo é de um bot ou de uma integração. Crie um só para os campeões.',
  editors: 'O cargo dos editores e o dos campeões não podem ser o mesmo. Escolha outro.',
  powerful: 'Esse cargo dá permissões que @everyone não tem. Tire-as, ou crie um cargo sem nenhuma.',
  beyondMember: 'Só pode escolher esse cargo quem poderia dá-lo: quem tem Gerenciar cargos, e um cargo acima dele.',
  aboveBot: 'Esse cargo está acima do meu. Em Configurações do servidor, Cargos, arraste o Verbete para cima dele.',
  botForbidden: 'Para dar o cargo, preciso da permissão Gerenciar cargos.',
};

export function explainRoleProblem(problem: string, { discord, serverId }: Request): Text {
  const url = problem === 'botForbidden' ? discord?.roles.grantUrl(serverId) : undefined;
  return joined(
    ' ',
    PROBLEMS[problem as Problem],
    url && rich`${{ type: 'link', text: 'Conceda-a por este link', url }}.`,
  );
}

/** Checked when the role is chosen, and again at each handover, since roles change. */
export async function roleProblem(roles: Roles, server: ServerSettings): Promise<Problem | undefined> {
  const { id, championRoleId, championRoleBy, editorRoleId } = server;
  if (championRoleId === null) return undefined;
  return championRoleId === editorRoleId ? 'editors' : roles.problemWith(id, championRoleId, championRoleBy);
}

async function handOver(db: Db, roles: Roles, server: ServerSettings, now: Date): Promise<Problem | undefined> {
  const { id, championRoleId: roleId, timeZone } = server;
  const champions = await loadChampions(db, await pastLadder(db, server, 'mes', lastEndedMonth(now, timeZone)));
  let problem = await roleProblem(roles, server);
  let holders = await loadRoleHolders(db, id);
  const keep = (kept: RoleHolder[]): Promise<void> => saveRoleHolders(db, id, (holders = kept));

  for (const holder of holders) {
    if (holder.roleId === roleId && champions.some(({ userId }) => userId === holder.userId)) continue;
    if (await roles.set(id, holder.roleId, holder.userId, false)) await keep(holders.filter((one) => one !== holder));
    else problem ??= 'botForbidden';
  }
  if (roleId === null || problem) return problem;

  for (const { userId } of champions) {
    // Whoever has it from somebody else is not recorded, and so never loses it.
    if ((await roles.holds(id, roleId, userId)) !== false) continue;
    // Recorded first, so that a crash cannot leave them with it for ever.
    await keep([...holders.filter((one) => one.userId !== userId), { userId, roleId }]);
    if (await roles.set(id, roleId, userId, true)) continue;
    // An admin may now give it by hand.
    await keep(holders.filter((one) => one.userId !== userId));
    return 'botForbidden';
  }
  return undefined;
}

export async function* dueHandovers(db: Db, scope: Scope, now: Date): AsyncGenerator<RoleWork> {
  const rolesDueAt = later(now, LONGEST_HANDOVER_MS);
  for (const { id } of await serversDue(db, 'rolesDueAt', now, scope, SERVERS_AT_ONCE)) {
    if (!(await claimServer(db, id, 'rolesDueAt', now, { rolesDueAt }))) continue;
    yield {
      withRoles: async (roles) =>
        finishRoles(db, id, rolesDueAt, (await handOver(db, roles, await loadServer(db, id), now)) ?? null),
    };
  }
}
