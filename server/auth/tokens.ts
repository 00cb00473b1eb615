import { hash, randomBytes } from 'node:crypto';
import type { Services } from '../runtime/services';
import { demandName } from './names';
import { partnerNamed } from './partner';
import { perInstallation } from './per-installation';
import { Refusal } from './refusal';
import { type Principal, parseRole, type Role } from './roles';
import { type Writing, writerOf } from './writing';

export interface TokenView {
  id: number;
  name: string;
  role: Role;
  partner: string | null;
  /** Who made it, unless the command line did. */
  owner: string | null;
  /** It does not work while its owner is disabled, or no admin. */
  suspended: boolean;
  createdAt: string;
  revokedAt: string | null;
}

export interface NewToken {
  name: string;
  role: Role;
  partner?: string;
}

/** How long a token that another process has revoked may still work. */
const REMEMBER_MS = 1000;

const lookUpsOf = perInstallation(() => new Map<string, { principal: Promise<Principal | null>; until: number }>());

/** A token is 256 random bits, so a fast hash keeps it safe. */
function digestOf(token: string): string {
  return hash('sha256', token);
}

async function partnerOf(services: Services, { role, partner }: NewToken): Promise<string | null> {
  const identifier = partner?.trim();
  if ((role === 'partner') !== Boolean(identifier))
    throw new Refusal(400, "The role partner needs the partner's identifier, and no other role takes one.");
  return identifier ? (await partnerNamed(services, demandName(identifier))).identifier : null;
}

/** Tokens of one name are one actor, so that a replacement keeps the idempotency keys of the old one. */
export async function createToken(services: Writing, input: NewToken, ownerId?: number): Promise<string> {
  const token = `edi_${randomBytes(32).toString('base64url')}`;
  const name = demandName(input.name.trim());
  // An event sent again under an actor's id tells where the first one went.
  const { rows } = await writerOf(services).query(
    `WITH bearer AS (INSERT INTO actor (kind, name) VALUES ('token', $1)
                     ON CONFLICT (kind, name) DO UPDATE SET name = excluded.name RETURNING id)
     INSERT INTO token (actor_id, role, hash, owner_id, partner) SELECT id, $2, $3, $4, $5 FROM bearer
     WHERE NOT EXISTS (SELECT FROM token WHERE actor_id = bearer.id AND partner IS DISTINCT FROM $5) RETURNING id`,
    [name, input.role, digestOf(token), ownerId ?? null, await partnerOf(services, input)],
  );
  if (rows.length === 0)
    throw new Refusal(409, `A partner's tokens share their name with no others, and ${name} is taken.`);
  return token;
}

// Whoever leaves must not keep a way in, while the ERP's token outlasts the admin who made it.
const TOKENS = `SELECT token.id, bearer.name, token.role, partner, owner.name AS owner,
    token.role NOT IN ('service', 'partner') AND coalesce(account.role <> 'admin' OR disabled_at IS NOT NULL, false)
      AS suspended,
    token.created_at AS "createdAt", revoked_at AS "revokedAt", bearer.id AS "actorId", owner_id AS "ownerId"
  FROM token JOIN actor bearer ON bearer.id = token.actor_id
    LEFT JOIN actor owner ON owner.id = owner_id LEFT JOIN account ON account.actor_id = owner_id`;

/** The ids of the tokens that no longer work. */
export const DEAD_TOKENS = `SELECT id FROM (${TOKENS}) AS token WHERE suspended OR "revokedAt" IS NOT NULL`;

interface Row extends Omit<TokenView, 'createdAt' | 'revokedAt'> {
  createdAt: Date;
  revokedAt: Date | null;
  actorId: number;
  ownerId: number | null;
}

async function lookUp({ db }: Services, digest: string): Promise<Principal | null> {
  const [token] = (await db.query<Row>(`${TOKENS} WHERE hash = $1`, [digest])).rows;
  if (!token || token.revokedAt || token.suspended) return null;
  const { id: tokenId, actorId, name, role, ownerId, partner } = token;
  return {
    actorId,
    name,
    role: parseRole(role),
    tokenId,
    ownerId: ownerId ?? undefined,
    partner: partner ?? undefined,
  };
}

const handsOf = (actor: string) =>
  `(SELECT ${actor}::int AS id UNION SELECT owner_id FROM token WHERE actor_id = ${actor})`;

/** A token counts as whoever made it. The command line's tokens are each their own. */
export async function isSamePerson({ db }: Services, actorId: number, otherId: number): Promise<boolean> {
  const { rows } = await db.query<{ id: number | null }>(`${handsOf('$1')} INTERSECT ${handsOf('$2')}`, [
    actorId,
    otherId,
  ]);
  return rows.some(({ id }) => id !== null);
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

export async function listTokens({ db }: Services): Promise<TokenView[]> {
  const { rows } = await db.query<Row>(`${TOKENS} ORDER BY token.id`);
  return rows.map(({ actorId, ownerId, createdAt, revokedAt, ...token }) => ({
    ...token,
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
