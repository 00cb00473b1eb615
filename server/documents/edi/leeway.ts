import Big from 'big.js';
import type { Decimal, Leeway } from '../model';
import type { Adjustment } from './lines';
import { absolute, compare, sum } from './numbers';

/** No real invoice comes near this many percent, and it keeps a long list of rates cheap to compound. */
const MOST_PERCENT = new Big(1e9);

/** The percentage that rates add when each applies on top of the others. */
function compound(percents: Decimal[]): Decimal {
  let all = new Big(0);
  for (const percent of percents) {
    if (all.lt(MOST_PERCENT)) all = all.plus(all.plus(100).times(absolute(percent)).div(100)).round(8);
  }
  return all.toFixed();
}

/** The most that taxes add, in percent. A tax that has several rates counts at its highest. */
export function highestTaxRate(rates: [type: string, rate: Decimal][]): Decimal | undefined {
  if (rates.length === 0) return undefined;
  const highest = new Map<string, Decimal>();
  for (const [type, rate] of rates) {
    if (compare(rate, highest.get(type) ?? '0') >= 0) highest.set(type, rate);
  }
  return highest.size > 0 ? compound([...highest.values()]) : undefined;
}

interface LeftOut {
  adjustments: readonly Adjustment[];
  /** The rate of tax that has no amount. */
  taxRate: Decimal | undefined;
  perUnit: Decimal[];
  amounts: Decimal[];
}

export function leewayOf({ adjustments, taxRate = '0', perUnit, amounts }: LeftOut): Leeway {
  const open = adjustments.filter(({ amount }) => !amount);
  const charges = open.flatMap(({ allowance, percent }) => (allowance ? [] : (percent ?? [])));
  // An allowance without any figure can take everything off; a charge without one justifies nothing.
  const allowances = open.flatMap(({ allowance, percent }) => (allowance ? absolute(percent ?? '100') : []));
  return {
    percentMore: compound([...charges, taxRate]),
    percentLess: sum(allowances),
    perUnit: sum(perUnit.map(absolute)),
    amount: sum(amounts.map(absolute)),
  };
}
