import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { limited, type Visitor } from './attempts';
import { demandName, isName } from './names';
import { DECOY_HASH, generatePassword, hashPassword, passwordMatches } from './passwords';
import { Refusal } from './refusal';
import { type Principal, parseRole, type Role } from './roles';
import { endSessionsOf } from './sessions';
import { type Writing, writerOf } from './writing';

export interface UserView {
  name: string;
  role: Role;
  createdAt: string;
  disabled: boolean;
  /** The OpenID provider that signs them in, and decides their role. */
  issuer: string | null;
}

interface NewUser {
  name: string;
  role: Role;
  password: string;
}

/** Phones capitalise the first letter and add a space. */
export function userName(typed: string): string {
  return typed.trim().normalize('NFC').toLowerCase();
}

function findAccount(services: Services, name: string) {
  return services.prisma.account.findFirst({ where: { actor: { kind: 'user', name } } });
}

/** Gives null when the name is taken. */
async function insertUser(services: Writing, { name, role, password }: NewUser): Promise<Principal | null> {
  const { rows } = await writerOf(services).query<Principal>(
    `WITH person AS (INSERT INTO actor (kind, name) VALUES ('user', $1) ON CONFLICT DO NOTHING RETURNING id)
     INSERT INTO account (actor_id, role, password_hash) SELECT id, $2, $3 FROM person
     RETURNING actor_id AS "actorId", $1 AS name, role`,
    [demandName(userName(name)), role, await hashPassword(password)],
  );
  return rows[0] ?? null;
}

export async function createUser(services: Writing, user: NewUser): Promise<Principal> {
  const principal = await insertUser(services, user);
  if (!principal) throw new Refusal(409, `There is already a user named ${userName(user.name)}.`);
  return principal;
}

/** Makes `admin` where there is no user yet. Of several processes that start together, one gets the password. */
export async function ensureFirstAdmin(services: Services): Promise<{ name: string; password: string } | null> {
  if (await services.prisma.account.findFirst()) return null;
  const credentials = { name: 'admin', password: generatePassword() };
  return (await insertUser(services, { ...credentials, role: 'admin' })) && credentials;
}

/** Gives null for a wrong name or password, and throws a 429 `Refusal` after too many of those. */
export async function signIn(
  services: Services,
  typedName: string,
  password: string,
  visitor: Visitor = {},
): Promise<Principal | null> {
  const name = userName(typedName);
  if (!isName(name)) return null;
  return limited(services, name, visitor, async () => {
    const account = await findAccount(services, name);
    const matches = await passwordMatches(password, account?.passwordHash ?? DECOY_HASH);
    if (!account || !matches || account.disabledAt) return null;
    return { actorId: account.actorId, name, role: parseRole(account.role) };
  });
}

export async function listUsers(services: Services): Promise<UserView[]> {
  const accounts = await services.prisma.account.findMany({
    include: { actor: true },
    orderBy: { actor: { name: 'asc' } },
  });
  return accounts.map(({ actor, role, createdAt, disabledAt, issuer }) => ({
    name: actor.name,
    role: parseRole(role),
    createdAt: createdAt.toISOString(),
    disabled: disabledAt !== null,
    issuer,
  }));
}

async function changeAccount(services: Writing, typedName: string, changes: Sql) {
  const name = demandName(userName(typedName));
  const { text, values } = sql`UPDATE account SET ${changes} FROM actor
    WHERE actor.id = actor_id AND kind = 'user' AND name = ${name} RETURNING actor_id AS "actorId"`;
  const [account] = (await writerOf(services).query<{ actorId: number }>(text, values)).rows;
  if (!account) throw new Refusal(404, `There is no user named ${name}.`);
  return account.actorId;
}

export async function issuerOf(services: Services, name: string): Promise<string | null> {
  return (await findAccount(services, name))?.issuer ?? null;
}

async function demandLocal(services: Writing, typedName: string, what: string): Promise<void> {
  const name = demandName(userName(typedName));
  const issuer = await issuerOf(services, name);
  if (issuer) throw new Refusal(409, `${name} uses single sign-on, so their ${what} is set at ${issuer}.`);
}

export async function setRole(services: Writing, name: string, role: Role): Promise<void> {
  await demandLocal(services, name, 'role');
  await changeAccount(services, name, sql`role = ${role}`);
}

/** Ends the user's sessions. */
export async function setPassword(services: Writing, name: string, password: string): Promise<void> {
  await demandLocal(services, name, 'password');
  const hash = await hashPassword(password);
  await endSessionsOf(services, await changeAccount(services, name, sql`password_hash = ${hash}`));
}

/** Ends the user's sessions for good: enabling the user does not bring them back. */
export async function disableUser(services: Writing, name: string): Promise<void> {
  await endSessionsOf(services, await changeAccount(services, name, sql`disabled_at = now()`));
}

export async function enableUser(services: Writing, name: string): Promise<void> {
  await changeAccount(services, name, sql`disabled_at = NULL`);
}
