// What is read of a small and of a large installation, and what each answer must show.
import { invoiceOf, keyOf } from '../paperwork';

/** A finished order with documents. Each request is about another. */
export interface Sample {
  id: string;
  serial: string;
  supplier: string;
  amount: string;
}

export interface Read {
  /** Words in capitals stand for the sample's values. */
  path: string;
  shows: RegExp | ((sample: Sample) => string);
}

export function pathOf({ path }: Read, sample: Sample): string {
  const values: Record<string, string> = {
    ID: sample.id,
    ORDER: keyOf(sample),
    INVOICE: invoiceOf(sample),
    DIGITS: sample.serial.slice(-7),
    UNKNOWN: `46${sample.serial}`,
    PARTNER: sample.supplier,
    AMOUNT: sample.amount,
  };
  return path.replace(/\b[A-Z]{2,}\b/g, (word) => values[word] ?? word);
}

/** In a kept folder, the newest are those of an earlier run's bulk load. */
const A_CYCLE = /\b45\d{8}\b|INV-7\d{8}|-PO\d{8}/;
const A_COUNT = /"(count|total|good)":[1-9]/;
const A_PARTNER = /\bS\d{3}\b/;
const api = (path: string, shows: Read['shows'] = A_CYCLE): Read => ({ path: `/api/v1${path}`, shows });
const page = (path: string, shows: Read['shows'] = A_CYCLE): Read => ({ path, shows });
const itsId = ({ id }: Sample) => id;

export const READS: Record<string, Read[]> = {
  Search: [
    page('/search?q=ORDER', itsId),
    api('/search?q=ORDER', itsId),
    api('/search?q=INVOICE', itsId),
    api('/search?q=DIGITS'),
    api('/search?q=PARTNER'),
    api('/search?q=AMOUNT'),
    api('/search?q=UNKNOWN', /"items":\[\]/),
  ],
  Lists: [
    page('/cycles'),
    page('/cycles?state=CLOSED&sort=-amount'),
    page('/cycles?partner=PARTNER&phase=done'),
    page('/documents', /PAY9\d{8}/),
    api('/cycles'),
    api('/cycles?process=inbound-invoice&phase=error'),
    api('/cycles?escalated=true&sort=since'),
    api('/cycles?sort=-since'),
    api('/cycles?sort=deadline'),
    api('/cycles?sort=state'),
    api('/cycles?sort=partner'),
    api('/cycles?state=SENT&sort=-amount'),
    api('/cycles?partner=PARTNER&sort=-amount'),
    api('/cycles?minAmount=AMOUNT&currency=USD&sort=since'),
    api('/cycles?sinceFrom=now-90d&sinceTo=now-30d'),
    api('/cycles?dueFrom=now&dueTo=now+7d'),
    api('/stats/cycles?state=CLOSED', A_COUNT),
  ],
  'Cycle page': [page('/cycles/ID', keyOf), api('/cycles/ID', keyOf), api('/cycles/ID/page', keyOf)],
  Dashboard: [
    page('/'),
    page('/reports?process=purchase-order', /CLOSED/),
    page('/scorecards', A_PARTNER),
    api('/stats/states', A_COUNT),
    api('/reports/timeline?process=purchase-order&every=12', A_COUNT),
    api('/reports/scorecards?months=12', A_PARTNER),
    api('/reports/at-risk', /"count":\d/),
    api('/reports/cycles?of=stay&process=purchase-order&state=SHIPPED&from=2020-01'),
  ],
  'Work queue': [
    page('/queue'),
    page('/inbox', /SH8\d{8}/),
    api('/queue'),
    api('/queue?kind=error&sort=amount'),
    api('/stats/queue', A_COUNT),
    api('/inbox', /"cause":"typo"/),
  ],
};
