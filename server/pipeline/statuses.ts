// Which statuses follow from what has happened to an invoice that we received, under a French or a Peppol lifecycle.
import type { StatusScheme } from '../documents/status/scheme';
import type { Telling } from '../documents/writing/types';
import { asMoney, greatest, sum, ZERO } from '../processes/decimal';
import { type InvoiceData, type Payment, standingPayments } from '../processes/inbound-invoice/invoice';
import type { Happening } from '../store/follower';

/** A match or an operator stands behind it. Any other is approved only by being booked. */
const isVouchedFor = ({ unmatched }: InvoiceData): boolean => !unmatched;

/** A refusal is final, so what a credit note, a changed order or an operator may yet put right is a dispute. */
function verdictOn(state: string, invoice: InvoiceData, { event, effect }: Happening): Telling | undefined {
  const { failure, noErp, ending = '' } = invoice;
  const answers = effect.tasks?.some(({ name }) => name === 'answer') && failure && !failure.again;
  switch (state) {
    case 'SemanticallyValid':
      return effect.from === 'BusinessRejected' ? undefined : { meaning: 'in-process' };
    case 'SemanticallyInvalid':
    case 'BusinessRejected':
      return answers
        ? { meaning: state === 'BusinessRejected' ? 'disputed' : 'refused', reasons: failure.findings }
        : undefined;
    case 'Abandoned': {
      const reasons = failure?.step === 'business' ? failure.findings : [{ code: 'rejected', message: ending }];
      const untold = event.name === 'reject for good' && effect.from !== 'SemanticallyInvalid';
      return untold ? { meaning: 'refused', reasons } : undefined;
    }
    case 'Routed':
      return noErp && isVouchedFor(invoice) ? { meaning: 'approved' } : undefined;
    case 'AckedByERP':
      return !noErp && isVouchedFor(invoice) ? { meaning: 'approved' } : undefined;
    case 'Processed':
      return isVouchedFor(invoice) ? undefined : { meaning: 'approved' };
  }
}

const cashOf = (payments: Payment[]) =>
  sum(payments.map(({ amount }) => amount)).minus(
    sum(payments.flatMap(({ discount, deducted }) => [discount, deducted])),
  );

/** Each remittance is told as it comes. Where none has, booking stands for the whole. A deduction is never called paid. */
function paymentOf(invoice: InvoiceData, happenings: Happening[], scheme: StatusScheme): Telling | undefined {
  const { total, currency, nature, ending, payments } = invoice;
  if (!total || Number(total) <= 0 || nature === 'credit-note' || ending) return undefined;
  const all = standingPayments(payments);
  const arrived = new Set(happenings.flatMap(({ event }) => (event.name === 'payment' && event.documentId) || []));
  const fresh = all.filter(({ document, purpose }) => arrived.has(document) && !purpose);
  const booked = happenings.some(({ effect }) => effect.entered.some(({ state }) => state === 'Processed'));
  const unsettled = sum([total]).minus(sum(all.map(({ amount }) => amount)));
  const rest = booked && fresh.length === 0 ? greatest(unsettled, ZERO) : ZERO;
  const [paid, discount] = [cashOf(fresh).plus(rest), sum(fresh.map((payment) => payment.discount))];
  if (paid.lte(0)) return undefined;
  const remaining = greatest(unsettled.minus(rest).plus(sum(all.map(({ deducted }) => deducted))), ZERO);
  if (scheme === 'peppol') return { meaning: remaining.gt(0) ? 'partly-paid' : 'paid' };
  const amounts = {
    paid: asMoney(paid),
    remaining: asMoney(remaining),
    discount: discount.gt(0) ? asMoney(discount) : undefined,
  };
  return { meaning: 'payment-sent', amounts, currency };
}

/** The happenings are those of one invoice in one round. Outside a lifecycle, only a rejection is told. */
export function tellingsOf(happenings: Happening[], invoice: InvoiceData, scheme?: StatusScheme): Telling[] {
  const verdicts = happenings.flatMap((happening) =>
    happening.effect.entered.flatMap(({ state }) => {
      const verdict = verdictOn(state, invoice, happening);
      if (scheme || !verdict) return verdict ?? [];
      return verdict.reasons && state !== 'Abandoned' ? { ...verdict, meaning: 'refused' as const } : [];
    }),
  );
  return scheme ? verdicts.concat(paymentOf(invoice, happenings, scheme) ?? []) : verdicts;
}
