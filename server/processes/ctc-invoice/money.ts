// What is paid of an invoice. A status, a remittance and the ERP may all tell of the same money, so sources never add.
import Big from 'big.js';
import type { StatusMeaning } from '../../documents/model';
import { greatest, least, sum, ZERO } from '../decimal';
import { standingPayments } from '../inbound-invoice/invoice';
import type { CtcInvoice, Status } from './invoice';

export interface Money {
  credited: Big;
  paid: Big;
  discount: Big;
  writtenOff: Big;
  /** What the buyer says it has sent, which may include `paid`. */
  announced: Big;
  /** Absent where the total is unknown. Negative when overpaid. */
  balance?: Big;
  /** Nothing is left to pay, and none of it was given up. */
  settled: boolean;
  /** Nothing is left once the announced money is in. */
  promised: boolean;
  /** Some of it is paid or announced, if only by the buyer's word. */
  begun: boolean;
  /** The rest is given up. */
  givenUp: boolean;
}

export const isForeign = (invoice: CtcInvoice, { currency }: { currency?: string }): boolean =>
  currency !== undefined && invoice.currency !== undefined && currency !== invoice.currency;

export function moneyOf(invoice: CtcInvoice, standing: Status[]): Money {
  const { total, payments = [], writeOffs = [], amendments = [] } = invoice;
  const usable = <Item extends { currency?: string }>(items: Item[]) =>
    items.filter((item) => !isForeign(invoice, item));
  const saying = (meaning: StatusMeaning) => usable(standing).filter((status) => status.meaning === meaning);
  const [collections, announcements] = [saying('collected'), saying('payment-sent')];
  const stated = (statuses: Status[], name: 'collected' | 'paid' | 'discount') =>
    sum(statuses.map(({ amounts }) => amounts?.[name]));
  const remittances = usable(standingPayments(invoice.remittances));
  const remitted = (name: 'amount' | 'discount' | 'deducted') => sum(remittances.map((each) => each[name]));

  const credited = sum(usable(amendments).map(({ amount, voided }) => (voided ? undefined : amount)));
  const discount = [stated(collections, 'discount'), stated(announcements, 'discount'), remitted('discount')].reduce(
    greatest,
  );
  const due = total === undefined ? undefined : new Big(total).minus(credited).minus(discount);
  // An advance is collected too, and is no part of the total.
  const collected = stated(collections, 'collected');
  const counted = [
    due && collected.gt(due) ? greatest(due, collected.minus(invoice.prepaid ?? 0)) : collected,
    remitted('amount').minus(remitted('discount')).minus(remitted('deducted')),
    sum(payments.map(({ amount }) => amount)),
    new Big(payments.findLast((each) => each.collected)?.collected ?? 0),
  ].reduce(greatest);

  // Our own word needs no figure. The buyer's stands only until we have figures of our own.
  const inFull =
    payments.some((each) => !each.amount && !each.collected) ||
    collections.some(({ amounts }) => !amounts) ||
    (saying('paid').length > 0 && counted.eq(0));
  const forgiven = writeOffs.some(({ amount }) => !amount) ? undefined : sum(writeOffs.map(({ amount }) => amount));
  const paid = inFull && due && forgiven ? greatest(due.minus(forgiven), counted) : counted;
  const left = due?.minus(paid);
  const open = left && greatest(left, ZERO);
  const writtenOff = open && forgiven ? least(open, forgiven) : (open ?? forgiven ?? ZERO);
  const balance = left?.minus(writtenOff);

  const announced = stated(announcements, 'paid');
  /** Without a total, only a status can say that more is to come. */
  const isLast = (statuses: Status[]) => {
    const rests = statuses.flatMap(({ amounts }) => amounts?.remaining ?? []);
    return rests.length < statuses.length || rests.some((rest) => ZERO.gte(rest));
  };
  const ended = balance
    ? balance.lte(0)
    : inFull || !forgiven || (paid.gt(0) && (collections.length === 0 || isLast(collections)));
  const givenUp = ended && (balance ? writtenOff.gt(0) : writeOffs.length > 0);
  return {
    credited,
    paid,
    discount,
    writtenOff,
    announced,
    balance,
    settled: ended && !givenUp && (paid.gt(0) || (inFull && !balance)),
    promised:
      announcements.length > 0 &&
      (announcements.some(({ amounts }) => !amounts) ||
        (due ? announced.plus(writtenOff).gte(due) : isLast(announcements))),
    begun: paid.gt(0) || announcements.length > 0 || saying('partly-paid').length > 0,
    givenUp,
  };
}
