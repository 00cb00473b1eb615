// The rows by which positions are listed, and found by an order or a threshold.
import { lateCause } from '../../processes/vmi/lateness';
import { placeOf } from '../../processes/vmi/place';
import type { Position } from '../../processes/vmi/position';
import { REPORT } from '../../processes/vmi/record';
import { rankOf } from '../../processes/vmi/risk';
import { keyOf } from '../../reference/codes';
import type { Place } from '../../reference/thresholds';
import type { Cycle } from '../../store/cycles';
import type { Happening } from '../../store/follower';
import type { Transaction } from '../../store/transaction';
import { inserter } from '../../store/writer';
import { latestByCycle } from '../context';

export const positionIn = ({ snapshot }: Pick<Cycle, 'snapshot'>): Position => snapshot.data as Position;

export const placeIn = (cycle: Pick<Cycle, 'key' | 'snapshot' | 'buyerId' | 'supplierId'>): Place => ({
  ...placeOf(cycle.key, positionIn(cycle)),
  buyerId: cycle.buyerId,
  supplierId: cycle.supplierId,
});

/** The same for the positions that one late file, or one late order, concerns. */
export function alarmOf(cycle: Cycle, reason: NonNullable<Position['late']>['reason']): string {
  return [reason, cycle.buyerId, cycle.supplierId, lateCause(positionIn(cycle), reason)].join(' ');
}

function borneBy(cycle: Cycle): string | undefined {
  const { late } = positionIn(cycle);
  return late?.speaks && alarmOf(cycle, late.reason);
}

const CHANGING = ['buyer_id', 'supplier_id', 'rank', 'state', 'alarm'];
const [STORED, FRESH] = ['stock_position', 'excluded'].map((side) => CHANGING.map((column) => `${side}.${column}`));

const savePositions = inserter<Cycle>(
  'stock_position',
  {
    id: ['uuid', ({ id }) => id],
    buyer_id: ['integer', ({ buyerId }) => buyerId],
    supplier_id: ['integer', ({ supplierId }) => supplierId],
    rank: ['integer', (cycle) => rankOf(positionIn(cycle))],
    test: ['boolean', ({ test }) => test],
    state: ['text', ({ snapshot }) => snapshot.state],
    location: ['text', (cycle) => placeIn(cycle).location],
    alarm: ['text', borneBy],
  },
  `on conflict (id) do update set (${CHANGING}) = (${FRESH}) where (${STORED}) is distinct from (${FRESH})`,
);

const saveCodes = inserter<{ code: string; location: string; id: string }>(
  'stock_code',
  {
    code: ['text', ({ code }) => keyOf(code)],
    location: ['text', ({ location }) => keyOf(location)],
    position_id: ['uuid', ({ id }) => id],
  },
  'on conflict do nothing',
);

export function keepPositions(transaction: Transaction, happenings: Happening[]): void {
  savePositions(
    transaction,
    latestByCycle(happenings).map(({ cycle }) => cycle),
  );
  saveCodes(
    transaction,
    latestByCycle(happenings.filter(({ event }) => event.name === REPORT)).flatMap(({ cycle }) => {
      const { location, items } = placeIn(cycle);
      return items.map((code) => ({ code, location, id: cycle.id }));
    }),
  );
}
