import { categoryOf, explanationOf, type Reason } from '../reasons';
import { todayOf } from '../route';
import type { Segment } from '../segments';
import type { Precedent, Stamp, Written } from '../types';
import { date, freeText, parties, reference } from './common';
import { predates, writeInterchange } from './envelope';

/** Element 1001 has had this code since D.99B. */
const ERROR_MESSAGE = '313';
const NOT_ACCEPTED = '27';
const MOST_ERRORS = 999;

export function rejectEdifact(invoice: Precedent, reasons: Reason[], stamp: Stamp): Written {
  const body: Segment[] = [
    ['BGM', predates(invoice, '99B') ? undefined : ERROR_MESSAGE, String(stamp.control), NOT_ACCEPTED],
    ...date('137', todayOf(stamp)),
    ...reference('IV', invoice),
    // An invoice without a number is known only by the interchange that brought it.
    ...(invoice.number ? [] : reference('ACE', { number: invoice.interchange?.control })),
    ...parties(invoice),
    ...reasons
      .slice(0, MOST_ERRORS)
      .flatMap((reason): Segment[] => [['ERC', categoryOf(reason)], ...freeText('AAO', explanationOf(reason))]),
  ];
  return writeInterchange(invoice, 'back', stamp, 'APERAK', body);
}
