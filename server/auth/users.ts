import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { Attempts } from './attempts';
import { demandName, isName } from './names';
import { DECOY_HASH, generatePassword, hashPassword, passwordMatches } from './passwords';
import { perInstallation } from './per-installation';
import { Refusal } from './refusal';
import { type Principal, parseRole, type Role } from './roles';
import { type Writing, writerOf } from './writing';

export interface UserView {
  name: string;
  role: Role;
  createdAt: string;
  disabled: boolean;
}

interface NewUser {
  name: string;
  role: Role;
  password: string;
}

const attemptsOf = perInstallation(() => new Attempts());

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
     INSERT INTO account (actor_id, role, password_hash, sessions_from) SELECT id, $2, $3, $4 FROM person
     RETURNING actor_id AS "actorId", $1 AS name, role`,
    [demandName(userName(name)), role, await hashPassword(password), new Date()],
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
export async function signIn(services: Services, typedName: string, password: string): Promise<Principal | null> {
  const name = userName(typedName);
  if (!isName(name)) return null;
  return attemptsOf(services).run(name, async () => {
    const account = await findAccount(services, name);
    const matches = await passwordMatches(password, account?.passwordHash ?? DECOY_HASH);
    if (!account || !matches || account.disabledAt) return null;
    return { actorId: account.actorId, name, role: parseRole(account.role) };
  });
}

export async function principalOfSession(
  services: Services,
  actorId: number,
  issuedAtMs: number,
): Promise<Principal | null> {
  const account = await services.prisma.account.findFirst({
    where: { actorId, disabledAt: null, sessionsFrom: { lte: new Date(issuedAtMs) } },
    include: { actor: true },
  });
  return account && { actorId, name: account.actor.name, role: parseRole(account.role) };
}

export async function listUsers(services: Services): Promise<UserView[]> {
  const accounts = await services.prisma.account.findMany({
    include: { actor: true },
    orderBy: { actor: { name: 'asc' } },
  });
  return accounts.map(({ actor, role, createdAt, disabledAt }) => ({
    name: actor.name,
    role: parseRole(role),
    createdAt: createdAt.toISOString(),
    disabled: disabledAt !== null,
  }));
}

async function changeAccount(services: Writing, typedName: string, changes: Sql): Promise<void> {
  const name = demandName(userName(typedName));
  const { text, values } = sql`UPDATE account SET ${changes} FROM actor
    WHERE actor.id = actor_id AND kind = 'user' AND name = ${name} RETURNING actor_id`;
  const { rows } = await writerOf(services).query(text, values);
  if (rows.length === 0) throw new Refusal(404, `There is no user named ${name}.`);
}

export function setRole(services: Writing, name: string, role: Role): Promise<void> {
  return changeAccount(services, name, sql`role = ${role}`);
}

/** Ends the user's sessions. */
export async function setPassword(services: Writing, name: string, password: string): Promise<void> {
  const hash = await hashPassword(password);
  await changeAccount(services, name, sql`password_hash = ${hash}, sessions_from = ${new Date()}`);
}

/** Ends the user's sessions for good: enabling the user does not bring them back. */
export function disableUser(services: Writing, name: string): Promise<void> {
  return changeAccount(services, name, sql`disabled_at = now(), sessions_from = ${new Date()}`);
}

export function enableUser(services: Writing, name: string): Promise<void> {
  return changeAccount(services, name, sql`disabled_at = NULL`);
}
