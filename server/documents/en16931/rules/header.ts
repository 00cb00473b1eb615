import type { Group, PaymentInstruction, Period } from '../invoice';
import { dayOf } from '../values';
import type { Context } from './context';

const CREDIT_TRANSFERS = ['30', '58'];
const SHOWN_CARD_DIGITS = 10;

export function checkPeriod({ report }: Context, period: Period, rules: { order: string; filled: string }): void {
  const start = dayOf(period.start);
  const end = dayOf(period.end);
  if (start && end && end < start) {
    report(rules.order, period.at, `The period ends on ${end}, before it starts on ${start}.`);
  } else if (period.start && period.end && !(start && end)) {
    report(rules.order, period.at, "The period's start and end cannot be compared, as one is not a calendar day.");
  }
  if (!period.start && !period.end && !period.vatPointCode) {
    report(rules.filled, period.at, 'The period has neither a start date nor an end date.');
  }
}

const isTransfer = ({ means }: PaymentInstruction) => CREDIT_TRANSFERS.includes(means?.text ?? '');

export const lacksAccount = (payment: PaymentInstruction): boolean =>
  isTransfer(payment) && payment.accounts.every(({ id }) => id === 'absent');

function checkPayments({ invoice, report }: Context): void {
  for (const payment of invoice.payments) {
    const { at, means, accounts, cards } = payment;
    if (!means) report('BR-49', at, 'The payment instruction does not give its means of payment (BT-81).');
    for (const account of accounts.filter(({ id }) => isTransfer(payment) && id !== 'given')) {
      report('BR-50', account.at, 'The account for the credit transfer has no identifier (BT-84).');
    }
    if (lacksAccount(payment)) {
      report('BR-61', at, `Payment is by credit transfer (code ${means?.text}), but no account (BT-84) is given.`);
    }
    for (const card of cards.filter(({ length }) => length > SHOWN_CARD_DIGITS)) {
      const message = `The card number (BT-87) has ${card.length} characters. Show at most its first 6 and last 4.`;
      report('BR-51', card.at, message, invoice.binding.fullCardNumber);
    }
  }
}

export function checkHeader(context: Context): void {
  const { invoice, report } = context;
  const need = (rule: string, found: unknown, what: string, { at }: Group = invoice) => {
    if (!found) report(rule, at, `The ${what} is missing.`);
  };

  need('BR-01', invoice.specification?.text, 'specification identifier (BT-24)');
  need('BR-02', invoice.number?.text, 'invoice number (BT-1)');
  need('BR-03', invoice.issueDate?.text, 'issue date (BT-2)');
  need('BR-04', invoice.typeCode?.text, 'invoice type code (BT-3)');
  need('BR-05', invoice.currency?.text, 'invoice currency (BT-5)');
  for (const document of invoice.documents) {
    need('BR-52', document.reference?.text, "supporting document's reference (BT-122)", document);
  }
  for (const earlier of invoice.earlierInvoices) {
    need('BR-55', earlier.number, 'number of the preceding invoice (BT-25)', earlier);
  }
  for (const { address } of invoice.deliveries) {
    if (address) need('BR-57', address.country, 'country of the delivery address (BT-80)', address);
  }
  if (invoice.vatPointDate && invoice.vatPointCodes.length > 0) {
    report('BR-CO-03', invoice.vatPointDate, 'The VAT point is given both as a date (BT-7) and as a code (BT-8).');
  }
  for (const period of invoice.periods) checkPeriod(context, period, { order: 'BR-29', filled: 'BR-CO-19' });
  checkPayments(context);
}
