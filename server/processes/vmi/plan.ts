// What a position needs, which is a function of its data alone.
import Big from 'big.js';
import { greatest, least, ZERO } from '../decimal';
import { awaited, freeStock, inTransit, type Position, underWay, unshipped } from './position';
import { median, type Thresholds, thresholdsOf } from './thresholds';

export type Stage = 'watched' | 'stocked' | 'low' | 'doubtful' | 'ordered' | 'shipped' | 'unreported';

/** Why a low position is not ordered. */
export type Hindrance = 'no-maximum' | 'other-unit' | 'refused' | 'past' | 'next-report' | 'retired';

interface Plan {
  thresholds: Thresholds;
  stock?: Big;
  underWay: Big;
  stage: Stage;
  /** What it would order. */
  wanted?: Big;
  /** Why that needs an approval: its size against the usual one, or that nobody has set a threshold. */
  doubt?: 'large-order' | 'first-order';
  hindrance?: Hindrance;
  /** What is to be ordered now. */
  order?: Big;
}

const FAR_ABOVE = 3;

const multipleOf = (quantity: Big, pack: Big, rounding: Big.RoundingMode): Big =>
  quantity.div(pack).round(0, rounding).times(pack);

/** The maximum is a ceiling, passed only for the minimum order or where less would leave the position low. */
function quantityFor(level: Big, reorderPoint: Big, maximum: Big, pack: Big): Big {
  const clearing = multipleOf(reorderPoint.minus(level), pack, Big.roundDown).plus(pack);
  return greatest(multipleOf(maximum.minus(level), pack, Big.roundDown), clearing);
}

function needOf(position: Position, thresholds: Thresholds, stock: Big | undefined, coming: Big) {
  const { reorderPoint, maximum } = thresholds;
  const { count, orders, rule } = position;
  const pack = new Big(thresholds.pack?.value ?? 1);
  const atLeast = (quantity: Big) =>
    multipleOf(greatest(quantity, new Big(rule?.minimumOrder ?? 0)), pack, Big.roundUp);
  // A requested quantity overrides the planning, and a repeated request is for the same goods.
  const requested = new Big(count?.quantities.requested ?? 0);
  if (requested.gt(0)) {
    const lacking = orders.reduce((rest, order) => rest.minus(awaited(position, order)), requested);
    return lacking.gt(0) ? { wanted: atLeast(lacking) } : undefined;
  }
  const level = stock?.plus(coming);
  if (!level || !reorderPoint || level.gt(reorderPoint.value)) return undefined;
  return { wanted: maximum && atLeast(quantityFor(level, new Big(reorderPoint.value), new Big(maximum.value), pack)) };
}

function doubtAbout(wanted: Big, { sizes = [], replenished, test }: Position, thresholds: Thresholds): Plan['doubt'] {
  // A test cycle has no escalation through which it could be approved.
  if (test) return undefined;
  const usual = median(sizes);
  if (usual && wanted.gt(new Big(usual).times(FAR_ABOVE)) && sizes.every((size) => wanted.gt(size)))
    return 'large-order';
  const guessed = thresholds.reorderPoint?.source === 'observed' && thresholds.leadDays?.source !== 'file';
  return guessed && !replenished ? 'first-order' : undefined;
}

function hindranceOf(position: Position, wanted: Big | undefined, doubt: Plan['doubt']): Hindrance | undefined {
  const { otherUnit, orders, asked, heard, mayOrder, retired } = position;
  if (retired) return 'retired';
  if (otherUnit || orders.some((order) => order.otherUnit && awaited(position, order).gt(0))) return 'other-unit';
  if (!wanted) return 'no-maximum';
  if (doubt && asked?.refusedAt !== undefined) return 'refused';
  if (!mayOrder) return heard?.past ? 'past' : 'next-report';
}

function restingStage(position: Position, judged: boolean): Stage {
  if (position.orders.some((order) => unshipped(position, order).gt(0))) return 'ordered';
  if (position.orders.some((order) => inTransit(order).gt(ZERO))) return 'shipped';
  return judged ? 'stocked' : 'watched';
}

function plan(position: Position): Plan {
  const { count, asked, late } = position;
  const thresholds = thresholdsOf(position);
  const known = { thresholds, stock: count && freeStock(count.quantities), underWay: underWay(position) };
  if (late?.reason === 'no-report') return { ...known, stage: 'unreported' };
  const need = needOf(position, thresholds, known.stock, known.underWay);
  if (!need) return { ...known, stage: restingStage(position, Boolean(known.stock && thresholds.reorderPoint)) };

  const { wanted } = need;
  const doubt = wanted && doubtAbout(wanted, position, thresholds);
  const hindrance = hindranceOf(position, wanted, doubt);
  const low = { ...known, stage: 'low', wanted, doubt, hindrance } as const;
  if (hindrance || !wanted) return low;
  if (!doubt) return { ...low, order: wanted };
  return asked?.approved ? { ...low, order: least(wanted, new Big(asked.quantity)) } : { ...low, stage: 'doubtful' };
}

const plans = new WeakMap<Position, Plan>();

/** One decision asks many guards about one position. */
export function planOf(position: Position): Plan {
  const found = plans.get(position) ?? plan(position);
  plans.set(position, found);
  return found;
}
