// An order carries its partner's terms in its own ledger, so that deciding stays pure and a replay gives the same.
import { withAliases } from '../intake/house';
import { profileIn, type Queryable } from '../partners/profiles';
import { DEFAULT_PROFILE } from '../processes/profile';
import type { Ledger, OrderTerms } from '../processes/purchase-order/ledger';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { type Context, consequence, latestByCycle } from './context';
import { pick } from './pick';

export interface Sides {
  buyerId: number | null;
  supplierId: number | null;
}

const TERMS = [
  'timeZone',
  'holidays',
  'deadlines',
  'tolerances',
  'chargeItems',
  'neverSends',
  'shortShipmentEnds',
  'awaitsGoodsReceipt',
  'resends',
  'cancelWhenLate',
] as const;
const PARTIES = 'select id, identifier, profile from party where id = any($1::int[])';

/** For each order its terms, and whether they are only the defaults. */
export async function termsOf(
  db: Queryable,
  identifiers: string[],
  orders: Sides[],
): Promise<{ terms: OrderTerms; plain: boolean }[]> {
  const ids = new Set(orders.flatMap(({ buyerId, supplierId }) => [buyerId, supplierId]));
  const [ours, { rows }] = await Promise.all([
    withAliases(db, identifiers),
    db.query<{ id: number; identifier: string; profile: string | null }>(PARTIES, [[...ids]]),
  ]);
  const parties = new Map<number | null, (typeof rows)[number]>(rows.map((party) => [party.id, party]));
  return orders.map(({ buyerId, supplierId }) => {
    const [buyer, supplier] = [parties.get(buyerId), parties.get(supplierId)];
    const side = ours.has(supplier?.identifier ?? '') && !ours.has(buyer?.identifier ?? '') ? 'supplier' : 'buyer';
    const partner = side === 'buyer' ? supplier : buyer;
    const profile = partner?.profile ? profileIn(partner.profile) : DEFAULT_PROFILE;
    const terms = pick(profile, TERMS);
    return { terms: { ...terms, side, partner: partner?.identifier }, plain: side === 'buyer' && !partner?.profile };
  });
}

export async function giveTerms(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const opened = latestByCycle(
    happenings.filter(
      ({ cycle, event }) =>
        cycle.stored.definition.opening.has(event.name) &&
        (cycle.buyerId !== null || cycle.supplierId !== null) &&
        !(cycle.snapshot.data as Ledger).terms,
    ),
  );
  if (opened.length === 0) return [];
  const found = await termsOf(
    context.unit.transaction,
    context.settings.us.identifiers,
    opened.map(({ cycle }) => cycle),
  );
  return opened.flatMap((happening, index) => {
    const { terms, plain = true } = found[index] ?? {};
    if (plain) return [];
    // A state that the terms complete dates from the order, and not from our reading of it.
    const request = consequence(happening, 'set terms', { data: terms });
    return { ...request, event: { ...request.event, at: happening.event.at } };
  });
}
