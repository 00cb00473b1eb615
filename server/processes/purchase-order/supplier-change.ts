import type { Concern } from '../../engine/types';
import { compare, isPositive, isZero, percentOf } from '../decimal';
import { DEFAULT_PROFILE } from '../profile';
import { nameOf } from './ledger';
import type { Position } from './position';
import { priceDiffers, priceInWords } from './prices';

const MOST_NAMED = 5;

/** Where the supplier's latest answer departs from the order by more than its tolerances. */
export function supplierChange({ ledger, acceptances, quantities }: Position): Concern[] {
  const response = acceptances.findLast(({ lines }) => lines);
  if (!response || ledger.terms?.side === 'supplier') return [];
  const { tolerances } = ledger.terms ?? DEFAULT_PROFILE;
  const changes: string[] = [];
  for (const line of quantities.lines) {
    const { answer, confirmed, ordered, terms } = line;
    if (!answer || !confirmed || answer.action === 'hold' || (!line.onOrder && isZero(confirmed))) continue;
    const name = line.onOrder ? `line ${line.number}` : `item ${terms.items[0] ?? '?'}`;
    if (
      compare(confirmed, ordered) !== 0 &&
      confirmed.minus(ordered).abs().gt(percentOf(ordered, tolerances.quantity))
    ) {
      changes.push(`${name} to ${confirmed.toFixed()} from ${ordered.toFixed()}`);
    }
    if (isPositive(confirmed) && answer.price !== terms.price && priceDiffers(line, terms, answer, tolerances.price)) {
      changes.push(`the price of ${name} to ${priceInWords(answer)} from ${priceInWords(terms)}`);
    }
  }
  if (changes.length === 0) return [];
  const more = changes.length > MOST_NAMED ? `, and ${changes.length - MOST_NAMED} more` : '';
  const detail = `${nameOf(response)} changes ${changes.slice(0, MOST_NAMED).join(', ')}${more}: accept or dispute it`;
  return [{ reason: 'supplier-change', subject: response.document ?? String(response.at), detail }];
}
