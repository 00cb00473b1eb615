import type { BusinessDocument, DocumentOf, Problem } from '../../documents/model';
import { sum } from '../decimal';
import { intentsOf as orderIntentsOf } from '../purchase-order/intents';
import { type Circumstances, type Citation, type Intent, isReceivedInvoice } from '../routing';
import { versionOf } from '../versions';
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

/** A credit note may have the number of an invoice, from a series of its own. A correction may fall in the next year. */
function cycleOf({ date, nature }: DocumentOf<'invoice'>, key: string): Citation {
  const series = nature === 'credit-note' ? ' credit' : '';
  const year = date?.slice(0, 4) ?? '';
  return {
    key,
    qualifier: year + series,
    otherQualifier: year ? `${Number(year) - 1}${series}` : undefined,
  };
}

function invoiceIntents(invoice: DocumentOf<'invoice'>, { faulty }: Circumstances): Intent[] {
  const { standard, type, digest, nature, total, currency, dueDate, number, problems } = invoice;
  const version = versionOf(invoice);
  const revises = version.purpose !== undefined;
  // One without a number must still be followed to the archive.
  const to = cycleOf(invoice, number ?? `unnumbered-${digest.slice(0, 8)}`);
  if (version.purpose === 'cancel' && !faulty)
    return [{ event: 'withdrawn', data: { reason: 'Cancelled by the supplier' }, to }];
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
    ...version,
  };
  const replaced = revises && !faulty ? invoice.invoices.filter((earlier) => earlier !== number) : [];
  const withdrawal = {
    event: 'withdrawn',
    data: { reason: `Replaced by invoice ${number}` },
    quiet: 'always',
    aside: true,
  } as const;
  return [
    { event: 'receive', data: { ...received }, to },
    ...replaced.map((earlier) => ({ ...withdrawal, to: cycleOf(invoice, earlier) })),
  ];
}

function payments(remittance: DocumentOf<'remittance'>): Intent[] {
  const { settlements, total, number, purpose } = remittance;
  const payment = (part: number, amount: string, to: Citation): Intent => ({
    event: 'payment',
    data: { ...versionOf(remittance), number, part, amount },
    to,
    quiet: 'always',
  });
  if (settlements.length === 0)
    return purpose === 'cancel' && number ? [payment(0, '0', { kind: 'remittance', number })] : [];
  return settlements.flatMap(({ invoice, creditNote, paid, discount, deductions }, part) => {
    const cash = paid ?? (settlements.length === 1 ? total : undefined);
    const amount = sum([cash, discount, ...deductions.map((deduction) => deduction.amount)]).toFixed();
    return invoice ? payment(part, amount, { kind: 'invoice', number: invoice, creditNote }) : [];
  });
}

export function intentsOf(document: BusinessDocument, circumstances: Circumstances): Intent[] {
  if (isReceivedInvoice(document, circumstances)) return invoiceIntents(document, circumstances);
  return document.kind === 'remittance' && !document.prenotification && !circumstances.faulty ? payments(document) : [];
}
