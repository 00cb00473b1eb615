import { Refusal } from './refusal';

export const ROLES = ['manager', 'support', 'operator', 'service', 'admin'] as const;
/** A partner has no permission: its token can make only the calls that are written for it. */
export const TOKEN_ROLES = [...ROLES, 'partner'] as const;
export type Role = (typeof TOKEN_ROLES)[number];
export type Permission = 'read' | 'send' | 'request' | 'resolve' | 'audit' | 'administer';

export interface Principal {
  actorId: number;
  name: string;
  role: Role;
  tokenId?: number;
  /** Of a token, the actor who made it. */
  ownerId?: number;
  /** The identifier for which a partner's token sends. */
  partner?: string;
}

const HOLDERS: Record<Permission, readonly Role[]> = {
  read: ROLES,
  send: ['service', 'operator', 'admin'],
  request: ['support', 'operator', 'admin'],
  resolve: ['operator', 'admin'],
  audit: ['manager', 'operator', 'admin'],
  administer: ['admin'],
};

export function may(principal: Pick<Principal, 'role'>, permission: Permission): boolean {
  return HOLDERS[permission].includes(principal.role);
}

export function demand(principal: Principal, permission: Permission): void {
  if (may(principal, permission)) return;
  const holders = HOLDERS[permission].join(' or ');
  throw new Refusal(403, `This needs the role ${holders}, and ${principal.name} has the role ${principal.role}.`);
}

export function parseRole(text: string): Role {
  const role = TOKEN_ROLES.find((each) => each === text);
  if (!role) throw new Refusal(400, `There is no role "${text}". The roles are ${TOKEN_ROLES.join(', ')}.`);
  return role;
}
