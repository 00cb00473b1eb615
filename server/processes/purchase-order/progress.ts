import type { Phrase } from '../../words';
import { asMoney, inFrench, least, sum } from '../decimal';
import { isWaived } from './ledger';
import type { OrderLine } from './order-lines';
import type { Position } from './position';

/** In units where the lines share one, and otherwise in lines. */
function countOf(lines: OrderLine[], column: 'shipped' | 'invoiced'): Phrase | null {
  const wanted = lines.filter(({ expected }) => expected.gt(0));
  if (!wanted.some((line) => line[column].gt(0))) return null;
  const french = column === 'shipped' ? 'expédié' : 'facturé';
  if (new Set(wanted.map(({ terms }) => terms.unit)).size > 1) {
    const complete = wanted.filter((line) => line[column].gte(line.expected)).length;
    const count = `${complete} of ${wanted.length} lines`;
    const begun = wanted.filter((line) => line[column].gt(0)).length;
    const s = complete > 1 ? 's' : '';
    return begun > complete
      ? [
          `partly ${column}: ${count} complete`,
          `${french}e en partie, ${complete} ligne${s} complète${s} sur ${wanted.length}`,
        ]
      : [`${count} ${column}`, `${complete} ligne${s} ${french}e${s} sur ${wanted.length}`];
  }
  const done = sum(wanted.map((line) => least(line[column], line.expected)));
  const all = sum(wanted.map(({ expected }) => expected)).toFixed();
  return [
    `${done.toFixed()} of ${all} ${column}`,
    `${inFrench(done.toFixed())} ${french}${done.gte(2) ? 's' : ''} sur ${inFrench(all)}`,
  ];
}

/** A closed order says so too when less was paid than invoiced, lest it be taken for paid in full. */
export function progressOf({ ledger, shipped, invoiced, quantities, settlement }: Position): Phrase | null {
  if (ledger.undone) return null;
  if (!invoiced) return countOf(quantities.lines, shipped ? 'invoiced' : 'shipped');
  const { paid, discount, deducted, writtenOff, credited, billed } = settlement;
  if (billed.gt(0) && credited.eq(billed) && paid.eq(0))
    return ['credited in full', 'entièrement couverte par un avoir'];
  const untouched =
    [paid, discount, deducted, writtenOff].every((amount) => amount.eq(0)) && !isWaived(ledger, 'payment');
  if (paid.eq(settlement.invoiced) || untouched) return null;
  const french = (amount: typeof paid) => inFrench(asMoney(amount));
  if (settlement.basis === 'unknown') return [`${asMoney(paid)} paid`, `${french(paid)} payés`];
  const parts: Phrase[] = [
    [
      `${asMoney(paid)} of ${asMoney(settlement.invoiced)} paid`,
      `${french(paid)} payés sur ${french(settlement.invoiced)}`,
    ],
  ];
  if (!discount.eq(0)) parts.push([`${asMoney(discount)} discount`, `${french(discount)} d’escompte`]);
  if (!deducted.eq(0)) parts.push([`${asMoney(deducted)} deducted`, `${french(deducted)} déduits`]);
  if (!writtenOff.eq(0)) parts.push([`${asMoney(writtenOff)} written off`, `${french(writtenOff)} passés en perte`]);
  return [parts.map(([english]) => english).join(', '), parts.map(([, words]) => words).join(', ')];
}
