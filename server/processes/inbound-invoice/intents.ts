import type { BusinessDocument, DocumentOf, Problem } from '../../documents/model';
import { sum } from '../decimal';
import { intentsOf as orderIntentsOf } from '../purchase-order/intents';
import { type Circumstances, type Intent, isReceivedInvoice } from '../routing';
import type { Finding, Received } from './invoice';

const MOST_FINDINGS = 20;

function findingsOf(problems: Problem[], stage: Problem['stage']): Finding[] {
  return problems
    .filter((problem) => problem.severity === 'error' && problem.stage === stage)
    .slice(0, MOST_FINDINGS)
    .map(({ code, message, where }) => ({ code, message: `${message.replace(/\.$/, '')} (${where})` }));
}

function matchesAwaited(invoice: DocumentOf<'invoice'>): number {
  const billsGoods =
    (invoice.nature === 'invoice' || invoice.nature === 'corrected') && !invoice.total?.startsWith('-');
  const ways = billsGoods ? orderIntentsOf(invoice, { inbound: true }) : [];
  return ways.filter(({ to }) => 'key' in to || ('kind' in to && to.kind === 'shipment') || invoice.orders.length > 0)
    .length;
}

function invoiceIntents(invoice: DocumentOf<'invoice'>, { faulty }: Circumstances): Intent[] {
  const { standard, type, digest, nature, total, currency, dueDate, number, date, purpose, problems } = invoice;
  const revises = nature === 'corrected' || purpose === 'replace' || purpose === 'change';
  // One without a number must still be followed to the archive.
  const own = { key: number ?? `unnumbered-${digest.slice(0, 8)}`, qualifier: date?.slice(0, 4) ?? '' };
  if (purpose === 'cancel' && number && !faulty) {
    return [{ event: 'withdrawn', data: { reason: 'Cancelled by the supplier' }, to: { kind: 'invoice', number } }];
  }
  const received: Received = {
    standard,
    type,
    digest: digest.slice(0, 24),
    nature,
    total,
    currency,
    dueDate,
    orders: [...new Set(invoice.orders.map((order) => order.number))],
    matchesAwaited: matchesAwaited(invoice),
    syntax: findingsOf(problems, undefined),
    semantics: findingsOf(problems, 'semantics'),
    revision: revises || undefined,
  };
  // A credit note may have the number of an invoice, from a series of its own.
  const to = nature === 'credit-note' ? { ...own, qualifier: `${own.qualifier} credit` } : own;
  const replaced = revises && !faulty ? invoice.invoices.filter((earlier) => earlier !== number) : [];
  const reason = `Replaced by invoice ${number}`;
  return [
    { event: 'receive', data: { ...received }, to },
    ...replaced.map(
      (earlier): Intent => ({
        event: 'withdrawn',
        data: { reason },
        to: { kind: 'invoice', number: earlier },
        quiet: 'always',
      }),
    ),
  ];
}

export function intentsOf(document: BusinessDocument, circumstances: Circumstances): Intent[] {
  if (isReceivedInvoice(document, circumstances)) return invoiceIntents(document, circumstances);
  if (document.kind !== 'remittance' || document.prenotification || circumstances.faulty) return [];
  const { settlements, total } = document;
  return settlements.flatMap(({ invoice, creditNote, paid, discount, deductions }, part): Intent | [] => {
    if (!invoice) return [];
    const cash = paid ?? (settlements.length === 1 ? total : undefined);
    const amount = sum([cash, discount, ...deductions.map((deduction) => deduction.amount)]).toFixed();
    return {
      event: 'payment',
      data: { part, amount },
      to: { kind: 'invoice', number: invoice, creditNote },
      quiet: 'always',
    };
  });
}
