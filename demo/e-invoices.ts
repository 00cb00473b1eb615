// Our own e-invoices: to a French customer, whose statuses come as CDAR, and to one on Peppol.
import type { StatusScheme } from '../server/documents/status/scheme';
import { writeStatus } from '../server/documents/writing';
import type { Telling } from '../server/documents/writing/types';
import { importPartners } from '../server/operations/partners';
import { CTC_INVOICE } from '../server/processes/ctc-invoice';
import type { Services } from '../server/runtime/services';
import { DAY } from '../server/time';
import type { Staff } from './company';
import { Dice } from './dice';
import { type File, type Invoice, isoDay, money, totalsOf } from './papers';
import { PARTNERS, type Partner, US } from './partners';
import { fileOf } from './writers';

const OUR_SIREN = '200100008';
const CUSTOMER = { ...PARTNERS.harrow, role: 'customer', standard: 'edifact', currency: 'EUR', terms: 30 } as const;

type Customer = Partner & { scheme: StatusScheme; siren?: string };
// biome-ignore format: a partner reads best in a few lines
const FRENCH: Customer = {
  ...CUSTOMER, id: '2003100000014', name: 'Comptoir Valombre', prefix: 'FV', country: 'FR', vat: 20, xml: 'cii',
  scheme: 'cdar', siren: '200310001', profile: { timeZone: 'Europe/Paris', language: 'fr' },
};
// biome-ignore format: a partner reads best in a few lines
const BELGIAN: Customer = {
  ...CUSTOMER, id: '2003200000011', name: 'Huis Verlinde', prefix: 'PV', country: 'BE', vat: 20, xml: 'ubl',
  scheme: 'peppol', profile: { timeZone: 'Europe/Brussels' },
};

/** So many days after the invoice. A share is of its total. */
type Beat = [days: number, what: Telling['meaning'] | 'credit' | 'write off', share?: number, reason?: string];

const REASONS: Record<string, string> = {
  price: 'The unit price is not that of the contract',
  quantity: 'Two cartons were missing on delivery',
  order: 'The order number is missing',
  proof: 'The signed delivery note is missing',
};
const FILED: Beat[] = [[0, 'deposited']];
const TAKEN: Beat[] = [...FILED, [1, 'available'], [2, 'in-process']];
const APPROVED: Beat[] = [...TAKEN, [6, 'approved']];
const PAID: Beat[] = [...APPROVED, [26, 'payment-sent', 1], [28, 'collected', 1]];
const SEEN: Beat[] = [[1, 'received']];
const SETTLED: Beat[] = [...SEEN, [5, 'approved'], [27, 'paid']];

/** With whom, how many days ago, what follows, and where that leaves the invoice. */
// biome-ignore format: one invoice a line
const STAGED: [Customer, number, Beat[] | 'miscounted', string][] = [
  [FRENCH, 2, [], 'SENT'],
  [FRENCH, 1, 'miscounted', 'INVALID'],
  [FRENCH, 3, [...FILED, [1, 'rejected', 0, 'order']], 'REJECTED'],
  [FRENCH, 6, [...TAKEN, [4, 'refused', 0, 'order']], 'REFUSED'],
  [FRENCH, 9, [...TAKEN, [5, 'disputed', 0, 'price']], 'DISPUTED'],
  [FRENCH, 7, [...TAKEN, [4, 'suspended', 0, 'proof']], 'SUSPENDED'],
  [FRENCH, 12, [...TAKEN, [6, 'partly-approved', 0.75, 'quantity']], 'PARTLY_ACCEPTED'],
  [FRENCH, 44, [...APPROVED, [29, 'collected', 0.4]], 'PARTLY_PAID'],
  [FRENCH, 28, [...APPROVED, [26, 'payment-sent', 1]], 'PAYMENT_SENT'],
  [FRENCH, 85, [...APPROVED, [31, 'collected', 0.35], [80, 'write off']], 'WRITTEN_OFF'],
  [FRENCH, 51, [...TAKEN, [5, 'disputed', 0, 'price'], [8, 'credit']], 'CREDITED'],
  [FRENCH, 62, [...TAKEN, [3, 'suspended', 0, 'proof'], [5, 'completed'], ...PAID.slice(3)], 'PAID'],
  [BELGIAN, 8, [], 'SENT'],
  [BELGIAN, 5, [...SEEN, [3, 'disputed', 0, 'quantity']], 'DISPUTED'],
  [BELGIAN, 4, [...SEEN, [2, 'refused', 0, 'order']], 'REFUSED'],
  [BELGIAN, 36, [...SEEN, [5, 'approved'], [28, 'partly-paid']], 'PARTLY_PAID'],
];

function usual(customer: Customer, beats: Beat[], every: number): typeof STAGED {
  return Array.from({ length: Math.floor(88 / every) }, (_, index) => {
    const ago = 3 + index * every;
    const last = beats.findLast(([days]) => days < ago)?.[1];
    const ends = { approved: 'ACCEPTED', 'payment-sent': 'PAYMENT_SENT', collected: 'PAID', paid: 'PAID' };
    return [
      customer,
      ago,
      beats.filter(([days]) => days < ago),
      Object.entries(ends).find(([what]) => what === last)?.[1] ?? 'ACKNOWLEDGED',
    ];
  });
}

export const STORIES = [...STAGED, ...usual(FRENCH, PAID, 5), ...usual(BELGIAN, SETTLED, 8)].sort(
  (a, b) => b[1] - a[1],
);
const FILES_PER_STORY = 20;

export async function introduceCustomers(services: Services, staff: Staff): Promise<void> {
  const profiles = [FRENCH, BELGIAN].map(({ id, name, scheme, siren, profile }) => ({
    identifier: id,
    name,
    aliases: siren ? [siren] : [],
    invoiceStatuses: scheme,
    ...profile,
  }));
  const partners = Buffer.from(JSON.stringify([{ identifier: US.x12.id, aliases: [OUR_SIREN] }, ...profiles]));
  await importPartners(services, { ...staff.operator, role: 'admin' }, partners);
}

/** One invoice, issued `at`, with all that follows it and the state in which each cycle is meant to be. */
export function tellEInvoice([partner, , beats, state]: (typeof STORIES)[number], serial: number, at: number) {
  const files: File[] = [];
  const writeOffs: { key: string; at: number }[] = [];
  const expected: Record<string, string> = {};
  const dice = new Dice(`e-invoice ${serial}`);
  const number = `${partner.prefix}-${4100 + serial}`;
  const lines = dice
    .some(partner.items, dice.whole(1, 3))
    .map((item, index) => ({ ...item, place: index + 1, quantity: dice.whole(2, 12) * 5 }));
  const invoice: Invoice = { kind: 'invoice', number, lines, dueAt: at + partner.terms * DAY };
  const envelope = {
    partner,
    buyer: partner,
    supplier: US.edifact,
    from: US.edifact,
    to: partner,
    at,
    control: serial,
  };
  files.push({ at, ...fileOf({ ...invoice, ...envelope, miscount: beats === 'miscounted' ? 1000 : 0 }) });
  expected[number] = state;

  const party = (name: string, id: string, siren?: string) => ({
    name,
    identifiers: [partner.siren && siren ? siren : id],
  });
  const [buyer, supplier] = [
    party(partner.name, partner.id, partner.siren),
    party(US.edifact.name, US.edifact.id, OUR_SIREN),
  ];
  const tell = (cited: string, issued: number, telling: Telling, when: number, nature?: 'credit-note') => {
    const precedent = {
      standard: 'ubl' as const,
      type: 'Invoice',
      test: false,
      problems: [],
      buyer,
      supplier,
      nature,
    };
    const stamp = { now: when, control: serial * FILES_PER_STORY + files.length };
    const { content } = writeStatus(
      partner.scheme,
      { ...precedent, number: cited, date: isoDay(issued) },
      telling,
      stamp,
    );
    files.push({ name: `status-${cited}-${telling.meaning}.xml`, bytes: Buffer.from(content), at: when });
  };
  for (const [days, what, share, reason] of beats === 'miscounted' ? [] : beats) {
    const when = at + days * DAY;
    if (what === 'write off') writeOffs.push({ key: number, at: when });
    else if (what === 'credit') {
      files.push({ at: when, ...fileOf({ ...invoice, ...envelope, number: `A${number}`, credits: number, at: when }) });
      tell(`A${number}`, when, { meaning: 'deposited' }, when, 'credit-note');
      expected[`A${number}`] = 'NOTHING_DUE';
    } else {
      const figure = { collected: 'collected', 'payment-sent': 'paid' }[what as string] ?? 'approved';
      const amounts = share ? { [figure]: money(Math.round(totalsOf(invoice, partner).gross * share)) } : undefined;
      const reasons = reason ? [{ code: reason, message: REASONS[reason] ?? reason }] : [];
      tell(number, at, { meaning: what, amounts, reasons, currency: partner.currency, rate: `${partner.vat}` }, when);
    }
  }
  return { files, writeOffs, expected };
}

/** Plays their past, and gives the state in which each invoice is meant to be. */
export async function playEInvoices(services: Services, staff: Staff, now: number): Promise<Record<string, string>> {
  await introduceCustomers(services, staff);
  const told = STORIES.map((story, serial) => tellEInvoice(story, serial, now - story[1] * DAY));
  const [files, writeOffs] = [told.flatMap(({ files }) => files), told.flatMap(({ writeOffs }) => writeOffs)];
  await Promise.all(
    files.map((file) => services.intake.receive({ ...file, actorId: staff.gateway.actorId, backfill: true })),
  );
  await services.store.submit(
    writeOffs.map(({ key, at }) => ({
      actorId: staff.operator.actorId,
      receivedAt: now,
      target: { process: CTC_INVOICE, key, test: false },
      event: { name: 'write off', at, data: { reason: 'The rest is not worth a claim' }, backfill: true },
    })),
  );
  return Object.assign({}, ...told.map(({ expected }) => expected));
}
