import { decimalsOf } from '../../edi/numbers';
import { quote } from '../findings';
import type { Term } from '../invoice';
import type { Context } from './context';

/** Counts decimals as written: `10.500` has three. */
export function checkDecimals({ report }: Pick<Context, 'report'>, rule: string, term: Term | undefined, what: string) {
  if (term && decimalsOf(term.text) > 2) {
    report(rule, term, `The ${what} is ${quote(term)}, and may have at most two decimals.`);
  }
}
