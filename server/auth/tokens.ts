import { hash, randomBytes } from 'node:crypto';
import type { Services } from '../runtime/services';
import { demandName } from './names';
import { perInstallation } from './per-installation';
import { Refusal } from './refusal';
import { type Principal, parseRole, type Role } from './roles';
import { type Writing, writerOf } from './writing';

export interface TokenView {
  id: number;
  name: string;
  role: Role;
  createdAt: string;
  revokedAt: string | null;
}

/** How long a token that another process has revoked may still work. */
const REMEMBER_MS = 1000;

const lookUpsOf = perInstallation(() => new Map<string, { principal: Promise<Principal | null>; until: number }>());

/** A token is 256 random bits, so a fast hash keeps it safe. */
function digestOf(token: string): string {
  return hash('sha256', token);
}

/** Tokens of one name are one actor, so that a replacement keeps the idempotency keys of the old one. */
export async function createToken(services: Writing, input: { name: string; role: Role }): Promise<string> {
  const token = `edi_${randomBytes(32).toString('base64url')}`;
  await writerOf(services).query(
    `WITH bearer AS (INSERT INTO actor (kind, name) VALUES ('token', $1)
                     ON CONFLICT (kind, name) DO UPDATE SET name = excluded.name RETURNING id)
     INSERT INTO token (actor_id, role, hash) SELECT id, $2, $3 FROM bearer`,
    [demandName(input.name.trim()), input.role, digestOf(token)],
  );
  return token;
}

async function lookUp(services: Services, digest: string): Promise<Principal | null> {
  const token = await services.prisma.token.findUnique({
    where: { hash: digest, revokedAt: null },
    include: { actor: true },
  });
  return token && { actorId: token.actorId, name: token.actor.name, role: parseRole(token.role) };
}

/** Callers share one look-up a second. Only valid tokens are remembered, which bounds the memory. */
export function principalOfToken(services: Services, token: string): Promise<Principal | null> {
  const lookUps = lookUpsOf(services);
  const digest = digestOf(token);
  const now = performance.now();
  const recent = lookUps.get(digest);
  if (recent && recent.until > now) return recent.principal;

  const principal = lookUp(services, digest);
  lookUps.set(digest, { principal, until: now + REMEMBER_MS });
  const forget = () => lookUps.delete(digest);
  principal.then((found) => found || forget(), forget);
  return principal;
}

export async function listTokens(services: Services): Promise<TokenView[]> {
  const tokens = await services.prisma.token.findMany({ include: { actor: true }, orderBy: { id: 'asc' } });
  return tokens.map(({ id, actor, role, createdAt, revokedAt }) => ({
    id,
    name: actor.name,
    role: parseRole(role),
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
  }));
}

export function forgetTokens(services: Services): void {
  lookUpsOf(services).clear();
}

/** Revokes one token by its id, or all that bear a name, and says how many. */
export async function revokeTokens(services: Writing, which: { id: number } | { name: string }): Promise<number> {
  const { rows } = await writerOf(services).query(
    `UPDATE token SET revoked_at = now() FROM actor
     WHERE actor.id = actor_id AND revoked_at IS NULL AND (token.id = $1 OR name = $2) RETURNING token.id`,
    'id' in which ? [which.id, null] : [null, which.name],
  );
  if (rows.length === 0) {
    throw new Refusal(404, `No token in use has the ${'id' in which ? `id ${which.id}` : `name ${which.name}`}.`);
  }
  forgetTokens(services);
  return rows.length;
}
