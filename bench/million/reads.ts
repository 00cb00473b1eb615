// What is read of a small and of a large installation, and what each answer must show.
import type { CycleSummary, Page } from '../../server/queries/views';
import type { Risks } from '../../server/reports/views';
import type { Installation } from '../installation';
import { DAY_MS, invoiceOf, keyOf } from '../paperwork';
import { TARDY } from './population';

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
  shows: RegExp | ((sample: Sample) => string) | { passes: Check };
}

type Check = (text: string, sample: Sample, installation: Installation) => boolean | Promise<boolean>;

export async function isShown(installation: Installation, { shows }: Read, sample: Sample, text: string) {
  if (shows instanceof RegExp) return shows.test(text);
  return 'passes' in shows ? shows.passes(text, sample, installation) : text.includes(shows(sample));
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

interface Listing {
  /** What every cycle must meet. */
  each?: (cycle: CycleSummary, sample: Sample) => boolean;
  /** What never falls from one to the next. */
  by?: (cycle: CycleSummary) => string | number;
}

const instant = (time?: string | null) => Date.parse(time ?? '');
const daysFromNow = (time?: string | null) => (instant(time) - Date.now()) / DAY_MS;
/** For the time between the request and its check. */
const SLACK_DAYS = 0.001;
const between = (days: number, from: number, to: number) => days > from - SLACK_DAYS && days < to;
const newest = ({ id }: CycleSummary) => -Number.parseInt(id.replace('-', '').slice(0, 12), 16);
const oldest = ({ since }: CycleSummary) => since;
const dearest = ({ amount }: CycleSummary) => (amount === null ? Number.POSITIVE_INFINITY : -Number(amount));
const ofPartner = ({ supplier }: CycleSummary, sample: Sample) => supplier === sample.supplier;

const rises = (values: (string | number)[]) => values.every((value, at) => (values[at - 1] ?? value) <= value);
const itemsIn = (text: string) => (JSON.parse(text) as Page<CycleSummary>).items;

function isListing(items: CycleSummary[], { each = () => true, by = newest }: Listing, sample: Sample): boolean {
  return items.length > 0 && items.every((cycle) => each(cycle, sample)) && rises(items.map(by));
}

const list = (query: string, listing: Listing = {}): Read =>
  api(`/cycles${query}`, { passes: (text, sample) => isListing(itemsIn(text), listing, sample) });

/** Its links to cycles must begin as the API's list does. */
const listPage = (query: string, listing: Listing = {}): Read =>
  page(`/cycles${query}`, {
    async passes(html, sample, installation) {
      const items = itemsIn(await installation.get(pathOf(list(query), sample))).slice(0, 10);
      const linked = [...new Set(html.match(/(?<=href="\/cycles\/)[\da-f-]{36}/g))];
      return isListing(items, listing, sample) && items.every(({ id }, at) => linked[at] === id);
    },
  });

const warnsOfTardy: Check = (text) => {
  const { items }: Risks = JSON.parse(text);
  return (
    items.some(({ supplier }) => supplier === TARDY) && items.every(({ risk }) => 2 * risk.late >= risk.comparable)
  );
};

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
    listPage(''),
    listPage('?state=CLOSED&sort=-amount', { each: ({ state }) => state === 'CLOSED', by: dearest }),
    listPage('?partner=PARTNER&phase=done', {
      each: (cycle, sample) => ofPartner(cycle, sample) && cycle.phase === 'done',
    }),
    page('/documents', /PAY9\d{8}/),
    list(''),
    list('?process=inbound-invoice&phase=error', {
      each: ({ process, phase }) => process === 'inbound-invoice' && phase === 'error',
    }),
    list('?escalated=true&sort=since', { each: ({ escalated }) => escalated, by: oldest }),
    list('?sort=-since', { by: ({ since }) => -instant(since) }),
    list('?sort=deadline', { by: ({ next }) => instant(next?.deadline) || Number.POSITIVE_INFINITY }),
    list('?sort=state', { by: ({ state, id }) => `${state} ${id}` }),
    list('?sort=partner', { by: ({ supplierName, supplier }) => `${supplierName ?? supplier}`.toLowerCase() }),
    list('?state=SENT&sort=-amount', { each: ({ state }) => state === 'SENT', by: dearest }),
    list('?partner=PARTNER&sort=-amount', { each: ofPartner, by: dearest }),
    list('?minAmount=AMOUNT&currency=USD&sort=since', {
      each: ({ amount, currency }, sample) => currency === 'USD' && Number(amount) >= Number(sample.amount),
      by: oldest,
    }),
    list('?sinceFrom=now-90d&sinceTo=now-30d', { each: ({ since }) => between(daysFromNow(since), -90, -30) }),
    list('?dueFrom=now&dueTo=now+7d', { each: ({ next }) => between(daysFromNow(next?.deadline), 0, 7) }),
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
    api('/reports/at-risk', { passes: warnsOfTardy }),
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
