// Who a partner's token stands for.
import { withAliases } from '../intake/house';
import type { Services } from '../runtime/services';
import { Refusal } from './refusal';

export interface Partner {
  /** As its token names it. */
  identifier: string;
  /** Null until it has a cycle or a profile. */
  partyId: number | null;
  /** Those that name it and no other party. */
  identifiers: ReadonlySet<string>;
  ours: ReadonlySet<string>;
}

const IDENTIFIERS = `
  WITH named AS (SELECT party_id, certain FROM party_alias WHERE identifier = $1
                 UNION SELECT id, true FROM party WHERE identifier = $1)
  SELECT party_id AS "partyId",
    ARRAY(SELECT identifier FROM party_alias own WHERE own.party_id = named.party_id AND (certain OR NOT EXISTS (
      SELECT FROM party_alias other WHERE other.identifier = own.identifier AND other.party_id <> own.party_id
    ))) AS identifiers
  FROM named WHERE certain OR NOT EXISTS (SELECT FROM named WHERE certain)`;

/** Asked at each call, since aliases and our own identifiers change. */
export async function partnerNamed({ db, settings }: Services, identifier: string): Promise<Partner> {
  const [{ rows }, ours] = await Promise.all([
    db.query<{ partyId: number; identifiers: string[] }>(IDENTIFIERS, [identifier]),
    withAliases(db, settings.current().us.identifiers),
  ]);
  if (new Set(rows.map(({ partyId }) => partyId)).size > 1)
    throw new Refusal(403, `${identifier} does not name one partner alone, so no token can stand for it.`);
  const identifiers = new Set([identifier, ...(rows[0]?.identifiers ?? [])]);
  if ([...identifiers].some((each) => ours.has(each)))
    throw new Refusal(
      403,
      `${identifier} names this installation's own company, so no partner's token can stand for it.`,
    );
  return { identifier, partyId: rows[0]?.partyId ?? null, identifiers, ours };
}
