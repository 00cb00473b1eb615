import { chunk } from 'es-toolkit';
import { audit } from '../auth/audit';
import { type Sides, termsOf } from '../pipeline/terms';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import type { Services } from '../runtime/services';
import { SYSTEM_ACTOR } from '../store/types';
import { renewMandates } from './mandates';
import { eventBy } from './send';

const ORDERS_AT_ONCE = 1000;

/** Gives the orders and e-invoices in flight with these parties their present terms, after a profile or our own side has changed. */
export async function renewTerms(services: Services, actorId: number, partyIds: number[]): Promise<void> {
  const { db, store, catalogue, settings } = services;
  await renewMandates(services, actorId, partyIds);
  const states = [...(catalogue.current(PURCHASE_ORDER)?.definition.states.values() ?? [])];
  const { rows } = await db.query<Sides & { id: string; hasTerms: boolean }>(
    `select id, buyer_id as "buyerId", supplier_id as "supplierId", strpos(snapshot, '"terms":') > 0 as "hasTerms"
     from cycle where state = any($1) and process = $2 and (buyer_id = any($3::int[]) or supplier_id = any($3::int[]))`,
    [states.flatMap(({ name, final }) => (final ? [] : name)), PURCHASE_ORDER, partyIds],
  );
  for (const orders of chunk(rows, ORDERS_AT_ONCE)) {
    const found = await termsOf(db, settings.current().us.identifiers, orders);
    await store.submit(
      orders.flatMap(({ id, hasTerms }, index) =>
        found[index]?.plain && !hasTerms ? [] : eventBy({ actorId }, id, 'set terms', found[index]?.terms),
      ),
    );
  }
}

export async function renewTermsByIdentifier(
  services: Services,
  actorId: number,
  identifiers: string[],
): Promise<void> {
  const aliases = await services.prisma.partyAlias.findMany({ where: { identifier: { in: identifiers } } });
  await renewTerms(
    services,
    actorId,
    aliases.map(({ partyId }) => partyId),
  );
}

const OUR_SIDE = 'apply our identifiers';

/** `us.identifiers` may be edited by hand, even while nothing runs. The audit log says which were last applied. */
export async function renewOurSide(services: Services): Promise<void> {
  const { prisma, settings } = services;
  const ours = settings.current().us.identifiers;
  const last = await prisma.audit.findFirst({ where: { action: OUR_SIDE }, orderBy: { id: 'desc' } });
  const before: string[] = JSON.parse(last?.subject ?? '[]');
  const changed = [...ours, ...before].filter((each) => ours.includes(each) !== before.includes(each));
  if (changed.length === 0) return;
  await renewTermsByIdentifier(services, SYSTEM_ACTOR, changed);
  const entry = { action: OUR_SIDE, kind: 'settings', subject: JSON.stringify(ours) } as const;
  await audit(services, { actorId: SYSTEM_ACTOR }, entry);
}
