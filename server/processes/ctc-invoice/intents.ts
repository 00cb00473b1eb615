import { absolute } from '../../documents/edi/numbers';
import type { BusinessDocument, DocumentOf } from '../../documents/model';
import { schemeOf } from '../../documents/status/scheme';
import { findingsOf, payments } from '../inbound-invoice/intents';
import { type Circumstances, type Intent, isAmbiguousCredit, isForSeller, isIssuedInvoice } from '../routing';
import { versionOf } from '../versions';
import type { Amendment, Issued } from './invoice';

/** CDAR also reports on flows and directories, under other codes. */
const OF_NO_INVOICE = /^(2[5-9]\d|[3-46-9]\d\d|500)$/;

function amendmentOf(invoice: DocumentOf<'invoice'>, cited: number): Amendment | undefined {
  const { nature, total, number, date, currency } = invoice;
  if (nature === 'corrected') return { kind: 'replacement', number, date };
  if (nature !== 'credit-note' && !total?.startsWith('-')) return undefined;
  const clear = total !== undefined && cited === 1 && !isAmbiguousCredit(nature, total);
  return { kind: 'credit', number, date, currency, amount: clear ? absolute(total) : undefined };
}

function invoiceIntents(invoice: DocumentOf<'invoice'>, { faulty }: Circumstances): Intent[] {
  const { standard, digest, nature, date, total, prepaid, currency, dueDate, number, problems } = invoice;
  const cited = invoice.invoices.filter((earlier) => earlier !== number || nature === 'credit-note');
  const amendment = faulty || cited.length === 0 ? undefined : amendmentOf(invoice, cited.length);
  const issued: Issued = {
    standard,
    digest: digest.slice(0, 24),
    nature,
    date,
    total,
    prepaid,
    currency,
    dueDate,
    mandate: schemeOf(invoice) ?? 'none',
    findings: [...findingsOf(problems, undefined), ...findingsOf(problems, 'semantics')],
    amends: amendment && true,
    ...versionOf(invoice),
  };
  const amending = (key: string): Intent => ({
    event: 'amend',
    data: { ...amendment, invoiceDate: key === invoice.invoices[0] ? invoice.earlierDate : undefined },
    to: { key },
    quiet: 'always',
    aside: true,
  });
  return [
    { event: 'send invoice', data: { ...issued }, to: { key: number ?? `unnumbered-${digest.slice(0, 8)}` } },
    ...(amendment ? cited.map(amending) : []),
  ];
}

/** In France an invoice is known by its seller and its number, and a status may come from a platform or a factor. */
function statusIntents({ statuses, number: message }: DocumentOf<'invoice-status'>): Intent[] {
  return statuses.flatMap(({ invoice, supplier, ...status }) => {
    if (!invoice || OF_NO_INVOICE.test(status.code)) return [];
    const parties = supplier && { supplier, buyer: undefined };
    return { event: 'receive status', data: { ...status, message }, to: { key: invoice }, ...parties };
  });
}

function remittanceIntents(remittance: DocumentOf<'remittance'>): Intent[] {
  const { currency } = remittance;
  return payments(remittance).map(({ data, to, ...rest }) => ({
    ...rest,
    event: 'remittance',
    data: { ...data, currency, creditNote: 'kind' in to ? to.creditNote : undefined },
    to,
  }));
}

export function intentsOf(document: BusinessDocument, circumstances: Circumstances): Intent[] {
  if (document.kind === 'invoice')
    return isIssuedInvoice(document, circumstances) ? invoiceIntents(document, circumstances) : [];
  if (circumstances.faulty) return [];
  if (document.kind === 'invoice-status') return isForSeller(document, circumstances) ? statusIntents(document) : [];
  const paysUs = document.kind === 'remittance' && circumstances.inbound && !document.prenotification;
  return paysUs ? remittanceIntents(document) : [];
}
