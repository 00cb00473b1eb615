import type Big from 'big.js';
import { least, ZERO } from '../decimal';
import type { Position } from './position';
import { billsGoods, Quantities } from './quantities';

/**
 * How much of a line's invoiced quantity is paid. A payment names invoices and never lines, so only the quantities of
 * invoices that are settled in full count.
 */
export function paidQuantities({ ledger, standing, settlement }: Position): (index: number, invoiced: Big) => Big {
  if (!settlement.paid.gt(0) && !settlement.paidInFull) return () => ZERO;
  const whole = settlement.basis === 'stated' && settlement.settled && settlement.writtenOff.eq(0);
  if (settlement.paidInFull || whole) return (_, invoiced) => invoiced;
  const invoice = [...settlement.settledInvoices()].filter(billsGoods);
  if (invoice.length === 0) return () => ZERO;
  const { lines } = new Quantities({ ...standing, invoice }, ledger);
  // Lines that the order lacks are added as they are met, so they may stand elsewhere here.
  return (index, invoiced) => (lines[index]?.onOrder ? least(lines[index].invoiced, invoiced) : ZERO);
}
