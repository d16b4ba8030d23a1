// Giving and taking roles. The bot is not told when roles or members change, so it asks each time.
import {
  type APIGuild,
  type APIGuildMember,
  type APIRole,
  PermissionFlagsBits as Flag,
  PermissionsBitField,
  RESTJSONErrorCodes as Code,
  Routes,
} from 'discord.js';
import type { RoleProblem, Roles } from '../../screen/roles.js';
import type { Connection } from './connection.js';
import { hasCode } from './errors.js';
import { inviteUrl } from './requests.js';

const NOT_THERE = [Code.UnknownGuild, Code.UnknownMember, Code.UnknownRole, Code.UnknownUser];
const NOT_ALLOWED = [Code.MissingAccess, Code.MissingPermissions];

/** What keeps a member from giving a role, if anything. The @everyone role has the server's own id. */
function lackOf(guild: APIGuild, { user, roles }: APIGuildMember, role: APIRole): 'permission' | 'rank' | undefined {
  if (user.id === guild.owner_id) return undefined;
  const own = guild.roles.filter(({ id }) => id === guild.id || roles.includes(id));
  if (!new PermissionsBitField(own.map(({ permissions }) => BigInt(permissions))).has(Flag.ManageRoles))
    return 'permission';
  return own.some(({ position }) => position > role.position) ? undefined : 'rank';
}

function problemOfRole(guild: APIGuild, role: APIRole): RoleProblem | undefined {
  if (role.id === guild.id) return 'everyone';
  if (role.managed) return 'managed';
  const everyones = BigInt(guild.roles.find(({ id }) => id === guild.id)?.permissions ?? 0);
  return (BigInt(role.permissions) & ~everyones) === 0n ? undefined : 'powerful';
}

export function rolesOf(connection: Connection): Roles {
  const { rest } = connection.client;
  const find = <Found>(route: `/${string}`): Promise<Found | undefined> =>
    (rest.get(route) as Promise<Found>).catch((error: unknown) => {
      if (!hasCode(error, ...NOT_THERE, ...NOT_ALLOWED)) throw error;
      return undefined;
    });
  const member = (serverId: string, userId: string): Promise<APIGuildMember | undefined> =>
    find(Routes.guildMember(serverId, userId));

  return {
    async problemWith(serverId, roleId, memberId) {
      const [guild, bot, giver] = await Promise.all([
        find<APIGuild>(Routes.guild(serverId)),
        member(serverId, connection.client.user?.id ?? ''),
        memberId === null ? undefined : member(serverId, memberId),
      ]);
      if (!guild || !bot) return 'botForbidden';
      const role = guild.roles.find(({ id }) => id === roleId);
      if (!role) return 'gone';
      const botLacks = lackOf(guild, bot, role);
      const problem = problemOfRole(guild, role) ?? (giver && lackOf(guild, giver, role) && 'beyondMember');
      return problem ?? (botLacks && (botLacks === 'rank' ? 'aboveBot' : 'botForbidden'));
    },
    holds: async (serverId, roleId, userId) => (await member(serverId, userId))?.roles.includes(roleId),
    set: (serverId, roleId, userId, isHeld) =>
      rest[isHeld ? 'put' : 'delete'](Routes.guildMemberRole(serverId, userId, roleId), {
        reason: 'Campeões do mês',
      }).then(
        () => true,
        (error: unknown) => {
          if (!hasCode(error, ...NOT_THERE, ...NOT_ALLOWED)) throw error;
          return hasCode(error, ...NOT_THERE);
        },
      ),
    grantUrl: (serverId) => `${inviteUrl(connection.applicationId, Flag.ManageRoles)}&guild_id=${serverId}`,
  };
}
