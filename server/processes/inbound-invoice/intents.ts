import { sumIfAny } from '../../documents/edi/numbers';
import type { BusinessDocument, DocumentOf, Problem } from '../../documents/model';
import { sum } from '../decimal';
import { intentsOf as orderIntentsOf } from '../purchase-order/intents';
import { type Circumstances, type Citation, type Intent, isForSeller, isReceivedInvoice } from '../routing';
import { versionOf } from '../versions';
import type { Finding, Payment, Received } from './invoice';

const MOST_FINDINGS = 20;
const ENDINGS: Record<string, string> = { cancelled: 'Cancelled by the supplier', rejected: 'Rejected by a platform' };

export function findingsOf(problems: Problem[], stage: Problem['stage']): Finding[] {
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
    orders: [
      ...new Set(invoice.orders.map(({ number, byControl }) => (byControl ? `with payloadID ${number}` : number))),
    ],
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

export function payments(remittance: DocumentOf<'remittance'>): Intent[] {
  const { settlements, total, number, purpose } = remittance;
  const payment = (part: number, figures: Pick<Payment, 'amount' | 'discount' | 'deducted'>, to: Citation): Intent => ({
    event: 'payment',
    data: { ...versionOf(remittance), number, part, ...figures },
    to,
    quiet: 'always',
  });
  if (settlements.length === 0)
    return purpose === 'cancel' && number ? [payment(0, { amount: '0' }, { kind: 'remittance', number })] : [];
  return settlements.flatMap(({ invoice, creditNote, paid, discount, deductions }, part) => {
    const cash = paid ?? (settlements.length === 1 ? total : undefined);
    const deducted = sumIfAny(deductions.map(({ amount }) => amount));
    const amount = sum([cash, discount, deducted]).toFixed();
    return invoice
      ? payment(part, { amount, discount, deducted }, { kind: 'invoice', number: invoice, creditNote })
      : [];
  });
}

/** What the seller or a platform says of an invoice that we received. Only two statuses end it. */
function statuses({ statuses: all }: DocumentOf<'invoice-status'>): Intent[] {
  return all.flatMap(({ invoice, creditNote, supplier, code, meaning }) => {
    if (!invoice) return [];
    const to = { kind: 'invoice', number: invoice, creditNote } as const;
    const ending = ENDINGS[meaning];
    const reason = `${ending} (status ${code})`;
    const event = ending
      ? { event: 'withdrawn', data: { reason } }
      : { event: 'receive status', data: { code, meaning } };
    return { ...event, to, aside: true, ...(supplier && { supplier }) };
  });
}

export function intentsOf(document: BusinessDocument, circumstances: Circumstances): Intent[] {
  if (isReceivedInvoice(document, circumstances)) return invoiceIntents(document, circumstances);
  if (document.kind === 'invoice-status')
    return circumstances.faulty || isForSeller(document, circumstances) ? [] : statuses(document);
  return document.kind === 'remittance' && !document.prenotification && !circumstances.faulty ? payments(document) : [];
}
