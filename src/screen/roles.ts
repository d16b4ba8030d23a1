// Giving and taking a server's roles, which only Discord has.

export type RoleProblem = 'gone' | 'everyone' | 'managed' | 'powerful' | 'beyondMember' | 'aboveBot' | 'botForbidden';

export interface Roles {
  /** Why the bot must not hand this role out on a member's behalf, if so. A member who has left is not checked. */
  readonly problemWith: (serverId: string, roleId: string, memberId: string | null) => Promise<RoleProblem | undefined>;
  /** Undefined if they have left the server. */
  readonly holds: (serverId: string, roleId: string, userId: string) => Promise<boolean | undefined>;
  /** False if the bot may not. */
  readonly set: (serverId: string, roleId: string, userId: string, isHeld: boolean) => Promise<boolean>;
  /** The address at which an admin lets the bot manage roles. */
  readonly grantUrl: (serverId: string) => string;
}

/** Work that has fallen due, for a front end with roles to run one at a time, without holding up the scheduler. */
export interface RoleWork {
  readonly withRoles: (roles: Roles) => Promise<void>;
}
