import { z } from 'zod';
import { AUDIT_KINDS } from '../auth/audit';
import type { Principal } from '../auth/roles';
import { ROLES, TOKEN_ROLES } from '../auth/roles';
import { listTokens } from '../auth/tokens';
import { listUsers, userName } from '../auth/users';
import * as access from '../operations/access';
import { listAudit } from '../queries/audit';
import { systemHealth } from '../queries/system-health';
import type { Services } from '../runtime/services';
import { action } from './actions';
import { instant } from './event-schema';
import { json } from './exchange';
import { paging } from './reads';
import { type Route, route } from './route';
import { text } from './validation';

const password = z.string().max(2000);
export const withName = z.strictObject({ name: text(100) });
export const withRole = withName.extend({ role: z.enum(ROLES) });
export const newToken = withName.extend({ role: z.enum(TOKEN_ROLES), partner: text(100).optional() });
const ownPassword = z.strictObject({ current: password, password });
export const withTokenId = z.strictObject({
  id: z
    .int()
    .min(1)
    .max(2 ** 31 - 1),
});

const time = instant.transform((at) => new Date(at).toISOString()).optional();
export const auditQuery = {
  by: text(100).optional(),
  action: text(200).optional(),
  kind: z.enum(AUDIT_KINDS).optional(),
  subject: text(250).optional(),
  from: time,
  to: time,
  ...paging,
};

function administering<Body extends object, Result>(
  path: string,
  summary: string,
  body: z.ZodType<Body>,
  operate: (services: Services, principal: Principal, input: Body) => Promise<Result>,
  answer: (body: Body, result: Result) => object = (given) => given,
): Route {
  return action({ path, summary, permission: 'administer', body }, async ({ services, principal }, given) =>
    answer(given, await operate(services, principal, given)),
  );
}

/** They take the paging of every list, and always give all their few items. */
const listing = (path: string, summary: string, read: (services: Services) => Promise<object[]>): Route =>
  route({ method: 'GET', path, summary, permission: 'administer', query: paging }, async ({ services }) =>
    json({ items: await read(services), next: null }),
  );

const withPassword = (user: { name: string }, password: string) => ({ ...user, name: userName(user.name), password });

export const admin: Route[] = [
  route(
    { method: 'GET', path: '/audit', summary: 'Who did what, newest first', permission: 'audit', query: auditQuery },
    async ({ services }, query) => json(await listAudit(services, query)),
  ),
  route(
    { method: 'GET', path: '/system', summary: "The system's health", permission: 'audit', query: {} },
    async ({ services }) => json(await systemHealth(services)),
  ),
  listing('/users', "The console's users", listUsers),
  administering('/users', 'Add a user, and give the password once', withRole, access.addUser, withPassword),
  administering('/users/role', "Change a user's role", withRole, access.changeRole),
  administering('/users/password', 'Give a user a new password', withName, access.resetPassword, withPassword),
  administering('/users/disable', 'Keep a user from signing in', withName, access.disableAccount),
  administering('/users/enable', 'Let a user sign in again', withName, access.enableAccount),
  action(
    { path: '/account/password', summary: "Change one's own password", permission: 'read', body: ownPassword },
    async ({ services, principal }, body) => {
      await access.changeOwnPassword(services, principal, body);
      return { name: principal.name };
    },
  ),
  listing('/tokens', 'The API tokens, without their secrets', listTokens),
  administering('/tokens', 'Make a token, and give it once', newToken, access.issueToken, (given, token) => ({
    ...given,
    token,
  })),
  administering('/tokens/revoke', 'Revoke a token', withTokenId, access.revokeToken),
];
