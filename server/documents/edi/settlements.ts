import type { Decimal, Settlement } from '../model';
import { compare, isZero, minus, negate, sum } from './numbers';

/** One paid item as the remittance states it. */
export interface Item extends Settlement {
  /** The invoice's full amount. */
  invoiced?: Decimal;
}

/** An adjustment stated apart from the item that it concerns. */
export interface LooseDeduction {
  invoice?: string;
  order?: Settlement['order'];
  amount: Decimal;
  reason?: string;
}

const deducted = ({ deductions }: Item): Decimal => sum(deductions.map(({ amount }) => amount));

/** What the item's own figures leave unpaid, where it gives them. */
export function shortfall({ invoiced, paid, discount }: Item): Decimal | undefined {
  return invoiced === undefined || paid === undefined ? undefined : minus(invoiced, sum([paid, discount ?? '0']));
}

/** Senders disagree on a deduction's sign; the item's own arithmetic settles it. */
export function correctSigns(item: Item): void {
  const missing = item.deductions.length > 0 ? shortfall(item) : undefined;
  if (missing === undefined || isZero(missing) || compare(negate(missing), deducted(item)) !== 0) return;
  for (const deduction of item.deductions) deduction.amount = negate(deduction.amount);
}

/** Puts each loose deduction with its invoice, and returns what each item gained. One that repeats is dropped. */
function attach(items: Item[], loose: LooseDeduction[]): Map<Item, Decimal> {
  const byInvoice = new Map(items.map((item) => [item.invoice, item]));
  const stated = new Set(
    items.flatMap(({ invoice, deductions }) => deductions.map(({ amount }) => `${invoice}\n${Number(amount)}`)),
  );
  const gained = new Map<Item, Decimal>();
  for (const { invoice, order, amount, reason } of loose) {
    if (invoice && stated.delete(`${invoice}\n${Number(amount)}`)) continue;
    let item = invoice ? byInvoice.get(invoice) : undefined;
    if (!item) {
      item = { invoice, order, deductions: [] };
      items.push(item);
      byInvoice.set(invoice, item);
    }
    item.deductions.push({ amount, reason });
    gained.set(item, sum([gained.get(item) ?? '0', amount]));
  }
  return gained;
}

/**
 * Makes `paid` the cash that each invoice received. A deduction may be inside the item's paid amount already, or be
 * taken off the payment afterwards; only the payment's total tells which. `balanced` is false if nothing explains it.
 */
export function settle(
  items: Item[],
  loose: LooseDeduction[],
  total: Decimal | undefined,
): { settlements: Settlement[]; balanced: boolean } {
  const gained = attach(items, loose);
  const paid = items.flatMap((item) => item.paid ?? []);
  const excess = total === undefined || items.length === 0 ? '0' : minus(sum(paid), total);
  let balanced = isZero(excess);
  if (!balanced) {
    const unproven = items.filter(
      (item) => item.deductions.length > 0 && compare(shortfall(item) ?? '0', deducted(item)) !== 0,
    );
    const readings = [gained, new Map(unproven.map((item) => [item, deducted(item)]))];
    const reading = readings.find((amounts) => compare(sum([...amounts.values()]), excess) === 0);
    balanced = reading !== undefined;
    for (const [item, amount] of reading ?? []) {
      if (item.invoice || item.paid) item.paid = minus(item.paid ?? '0', amount);
    }
  }
  return { settlements: items.map(({ invoiced: _, ...settlement }) => settlement), balanced };
}
