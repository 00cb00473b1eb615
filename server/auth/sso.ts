// From what an OpenID provider says of a person to their account.
import type { Services } from '../runtime/services';
import type { Transaction } from '../store/transaction';
import { SYSTEM_ACTOR } from '../store/types';
import { auditWithin } from './audit';
import { isName } from './names';
import type { Role } from './roles';
import { endSessionsOf } from './sessions';
import type { SsoSettings } from './settings';
import { userName } from './users';

export type Claims = { iss: string; sub: string } & Record<string, unknown>;
type Admission = { actorId: number } | { refusal: 'NoGroup' | 'Disabled' };

const STRONGEST_FIRST = ['admin', 'operator', 'support', 'manager'] as const;
/** Leaves room for the number that tells namesakes apart. */
const LONGEST_NAME = 90;

/** A claim's name may hold dots, as an address does, or be a path, such as `realm_access.roles`. */
export function groupsIn(claims: Claims, { groupsClaim }: SsoSettings): unknown {
  return claims[groupsClaim] ?? groupsClaim.split('.').reduce<unknown>((value, key) => Object(value)[key], claims);
}

function nameIn({ preferred_username, email, name, sub }: Claims): string {
  const offered = [preferred_username, email, name, sub].map((each) =>
    typeof each === 'string' ? userName(each).slice(0, LONGEST_NAME) : '',
  );
  return offered.find(isName) ?? 'user';
}

/** A name that is taken is somebody else's: it gives no right to that account. */
async function addAccount(transaction: Transaction, claims: Claims, role: Role) {
  for (let number = 1; ; number++) {
    const name = number === 1 ? nameIn(claims) : `${nameIn(claims)} (${number})`;
    const { rows } = await transaction.query<{ actorId: number }>(
      `WITH person AS (INSERT INTO actor (kind, name) VALUES ('user', $1) ON CONFLICT DO NOTHING RETURNING id)
       INSERT INTO account (actor_id, role, issuer, subject) SELECT id, $2, $3, $4 FROM person
       RETURNING actor_id AS "actorId"`,
      [name, role, claims.iss, claims.sub],
    );
    if (rows[0]) return { ...rows[0], name };
  }
}

/** In SQL: what stands in `account.subject`, with no issuer, for a disabled user who was erased. */
export const identityDigest = (issuer: string, subject: string): string =>
  `encode(sha256(convert_to(${issuer} || ' ' || ${subject}, 'UTF8')), 'hex')`;

/** A person is their issuer and subject, and their groups decide their role at each sign-in. */
export function admit(services: Services, settings: SsoSettings, claims: Claims): Promise<Admission> {
  const groups = [groupsIn(claims, settings)].flat();
  const role = STRONGEST_FIRST.find((each) => settings.roles[each].some((group) => groups.includes(group)));
  return services.store.transaction(async (transaction): Promise<Admission> => {
    const record = (action: string, subject: string) =>
      auditWithin(transaction, { actorId: SYSTEM_ACTOR }, [
        { action, kind: 'user', subject, detail: role, reason: `Single sign-on by ${claims.iss}` },
      ]);
    const { rows } = await transaction.query<{ actorId: number; name: string; role: string; disabled: boolean }>(
      `SELECT actor_id AS "actorId", name, role, disabled_at IS NOT NULL AS disabled
       FROM account JOIN actor ON actor.id = actor_id
       WHERE issuer = $1 AND subject = $2
         OR issuer IS NULL AND subject = ${identityDigest('$1', '$2')} AND disabled_at IS NOT NULL
       ORDER BY issuer NULLS LAST FOR UPDATE OF account`,
      [claims.iss, claims.sub],
    );
    const [known] = rows;
    if (known?.disabled) return { refusal: 'Disabled' };
    if (!role) {
      if (known) await endSessionsOf({ ...services, transaction }, known.actorId);
      return { refusal: 'NoGroup' };
    }
    const { actorId, name } = known ?? (await addAccount(transaction, claims, role));
    if (!known) record('add user', name);
    else if (known.role !== role) {
      transaction.send('UPDATE account SET role = $2 WHERE actor_id = $1', [actorId, role]);
      record('set role', name);
    }
    return { actorId };
  });
}
