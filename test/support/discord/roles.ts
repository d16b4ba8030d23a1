import { BOT_USER } from './gateway.js';
import { Refusal } from './refusal.js';

export const MANAGE_ROLES = 1n << 28n;
/** View Channel and Send Messages. */
const EVERYONES = 3n << 10n;
const BOT_ROLE = '7';

interface Role {
  id: string;
  position: number;
  permissions: bigint;
  managed?: boolean;
}

/** One server's roles, and who has them. */
class GuildRoles {
  readonly roles: Role[];
  readonly members = new Map<string, { roles: string[] }>([[BOT_USER.id, { roles: [BOT_ROLE] }]]);
  /** As after the invite: it may not manage roles. */
  readonly botRole: Role = { id: BOT_ROLE, position: 5, permissions: EVERYONES, managed: true };
  ownerId = '';

  constructor(id: string) {
    this.roles = [{ id, position: 0, permissions: EVERYONES }, this.botRole];
  }

  add(id: string, more: Partial<Role> = {}): Role {
    this.roles.push({ id, position: 1, permissions: 0n, ...more });
    return this.roles[this.roles.length - 1] as Role;
  }
}

export class Roles {
  private readonly guilds = new Map<string, GuildRoles>();

  of(guildId: string): GuildRoles {
    const guild = this.guilds.get(guildId) ?? new GuildRoles(guildId);
    this.guilds.set(guildId, guild);
    return guild;
  }

  handle(route: string, hasBot: boolean): unknown {
    const [method, , id = '', , userId, , roleId] = route.split(/ ?\//);
    if (!hasBot) throw new Refusal(404, 10004);
    const { roles, members, botRole, ownerId } = this.of(id);
    if (userId === undefined)
      return {
        id,
        owner_id: ownerId,
        roles: roles.map((role) => ({ ...role, permissions: String(role.permissions) })),
      };
    const member = members.get(userId);
    if (!member) throw new Refusal(404, 10007);
    if (roleId === undefined) return { user: { id: userId }, roles: member.roles };

    const role = roles.find((one) => one.id === roleId);
    if (!role) throw new Refusal(404, 10011);
    if (!(botRole.permissions & MANAGE_ROLES) || role.position >= botRole.position) throw new Refusal(403, 50013);
    member.roles = [...member.roles.filter((held) => held !== roleId), ...(method === 'PUT' ? [roleId] : [])];
    return undefined;
  }
}
