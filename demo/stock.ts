// Three partners' stock over the past days. Earlier orders come as past files, and today's reports order by themselves.
import iconv from 'iconv-lite';
import { writeOrder } from '../server/documents/writing';
import { writeInterchange as writeEdifact } from '../server/documents/writing/edifact/envelope';
import { digitsOf } from '../server/documents/writing/route';
import type { Segment } from '../server/documents/writing/segments';
import type { Precedent, Stamp, Written } from '../server/documents/writing/types';
import { writeInterchange as writeX12 } from '../server/documents/writing/x12/envelope';
import { importThresholds } from '../server/operations/stock';
import { PURCHASE_ORDER } from '../server/processes/purchase-order';
import { dayOf } from '../server/processes/vmi/position';
import type { Services } from '../server/runtime/services';
import { DAY } from '../server/time';
import type { Staff } from './company';
import { Dice } from './dice';
import { DAYS } from './network';
import { type Item, PARTNERS, type Partner, US } from './partners';

const REPORT_EVERY = 5;
const PACK = 12;
/** Far from the control numbers of the trades. */
const FIRST_CONTROL = 700_000_000;

interface Site {
  partner: Partner;
  location: string;
  thresholds: 'file' | 'report' | 'observed';
  /** Its reports stopped this many days ago. */
  silentFor?: number;
  /** Today's report plans a promotion of its first item. */
  promotes?: true;
}

export const SITES: Site[] = [
  { partner: PARTNERS.harrow, location: 'DC-ALBANY', thresholds: 'file' },
  { partner: PARTNERS.harrow, location: 'DC-RENO', thresholds: 'file' },
  { partner: PARTNERS.linden, location: 'LYON-1', thresholds: 'report', promotes: true },
  { partner: PARTNERS.belle, location: 'NANTES', thresholds: 'observed', silentFor: 10 },
];

interface Shelf {
  item: Item;
  demand: number;
  minimum: number;
  maximum: number;
  stock: number;
  sold: number;
  coming: number;
}

type Paper = (stamp: Stamp) => Written;

function precedentOf({ partner: { standard, role, id, name } }: Site): Precedent {
  const parties = [US[standard], { id, name }].map((each) => ({ name: each.name, identifiers: [each.id] }));
  const [buyer, supplier] = role === 'customer' ? parties.reverse() : parties;
  return { standard, type: standard === 'x12' ? '850' : 'ORDERS', test: false, buyer, supplier, problems: [] };
}

export function report(site: Site, shelves: Shelf[], stamp: Stamp): Written {
  const [precedent, day] = [precedentOf(site), digitsOf(dayOf(stamp.now))];
  if (precedent.standard === 'x12') {
    const body: Segment[] = [
      ['XQ', 'G', digitsOf(dayOf(stamp.now - (REPORT_EVERY - 1) * DAY)), day],
      ['N1', 'RL', undefined, '92', site.location],
      ...shelves.flatMap(({ item, stock, sold }): Segment[] => [
        ['LIN', undefined, 'VN', item.code, 'PD', item.name],
        ['ZA', 'QA', String(stock), 'EA'],
        ['ZA', 'QS', String(sold), 'EA'],
      ]),
    ];
    return writeX12(precedent, 'onward', stamp, [{ code: 'PD', precedent, sets: [{ type: '852', body }] }]);
  }
  const quantity = (code: string, value: number): Segment => ['QTY', [code, String(value), 'EA']];
  return writeEdifact(precedent, 'onward', stamp, 'INVRPT', [
    ['BGM', '35', `${site.location}-${day}`, '9'],
    ['DTM', ['137', day, '102']],
    ['NAD', 'WH', [site.location, undefined, '92']],
    ...shelves.flatMap(({ item, stock, minimum, maximum }, index): Segment[] => [
      ['LIN', String(index + 1), undefined, [item.code, 'SA']],
      ['IMD', 'F', undefined, [undefined, undefined, undefined, item.name]],
      quantity('145', stock),
      quantity('59', PACK),
      ...(site.thresholds === 'report' ? [quantity('97', minimum), quantity('98', maximum)] : []),
    ]),
  ]);
}

type Lines = { items: string[]; quantity: string }[];

function despatch(site: Site, order: string, lines: Lines, stamp: Stamp): Written {
  const [precedent, day] = [precedentOf(site), digitsOf(dayOf(stamp.now))];
  if (precedent.standard === 'x12') {
    const body: Segment[] = [
      ['BSN', '00', `S${order}`, day, '0900'],
      ['HL', '1', undefined, 'O'],
      ['PRF', order],
      ...lines.flatMap(({ items: [code], quantity }, index): Segment[] => [
        ['HL', String(index + 2), '1', 'I'],
        ['LIN', undefined, 'VN', code],
        ['SN1', undefined, quantity, 'EA'],
      ]),
    ];
    return writeX12(precedent, 'back', stamp, [{ code: 'SH', precedent, sets: [{ type: '856', body }] }]);
  }
  return writeEdifact(precedent, 'back', stamp, 'DESADV', [
    ['BGM', '351', `S${order}`, '9'],
    ['DTM', ['137', day, '102']],
    ['RFF', ['ON', order]],
    ['CPS', '1'],
    ...lines.flatMap(({ items: [code], quantity }, index): Segment[] => [
      ['LIN', String(index + 1), undefined, [code, 'SA']],
      ['QTY', ['12', quantity, 'EA']],
    ]),
  ]);
}

export function shelvesOf({ partner }: Site, dice: Dice): Shelf[] {
  return partner.items.map((item) => {
    const demand = dice.whole(3, 14);
    const [minimum, maximum] = [demand * 12, demand * 36];
    return { item, demand, minimum, maximum, stock: dice.whole(minimum, maximum), sold: 0, coming: 0 };
  });
}

/** Takes the files in, and says which of them did not go as meant. */
export async function playStock(services: Services, staff: Staff, now: number): Promise<string[]> {
  const dice = new Dice('stock');
  const sites = SITES.map((site) => ({ site, shelves: shelvesOf(site, dice) }));
  const rows = sites.flatMap(({ site: { thresholds, location, partner }, shelves }) =>
    shelves.flatMap(({ item, minimum, maximum }) =>
      thresholds === 'file'
        ? [[item.code, location, minimum, maximum, PACK, partner.lead, item.price / 100, partner.currency]]
        : [],
    ),
  );
  const header = 'item,location,reorder point,maximum,pack,lead days,price,currency';
  await importThresholds(services, staff.operator, { bytes: Buffer.from([header, ...rows].join('\n')) });

  const surprises: string[] = [];
  let control = FIRST_CONTROL;
  async function send(at: number, papers: Paper[]) {
    const files = papers.map((paper) => paper({ control: ++control, now: at }));
    const arrival = { actorId: staff.gateway.actorId, backfill: at < now || undefined };
    const received = files.map(({ type, content, charset }) =>
      services.intake.receive({
        ...arrival,
        name: `${type}-${dayOf(at)}.edi`,
        bytes: Buffer.from(iconv.encode(content, charset)),
      }),
    );
    for (const { type, status, reason } of (await Promise.all(received)).flatMap(({ documents }) => documents))
      if (status !== 'applied') surprises.push(`A ${type} of ${dayOf(at)} is ${status}: ${reason}`);
  }

  const settled: { key: string; at: number }[] = [];
  for (let ago = DAYS; ago >= 0; ago -= REPORT_EVERY) {
    const at = now - ago * DAY;
    const [reports, orders, despatches]: [Paper[], Paper[], Paper[]] = [[], [], []];
    for (const { site, shelves } of sites.filter(({ site: { silentFor = 0 } }) => ago >= silentFor)) {
      for (const [index, shelf] of shelves.entries()) {
        const rush = ago === 0 && index % 3 === 1 ? 3.5 : 1;
        shelf.sold = Math.min(
          Math.round(shelf.demand * REPORT_EVERY * rush * dice.between(0.6, 1.4)),
          shelf.stock + shelf.coming,
        );
        [shelf.stock, shelf.coming] = [shelf.stock + shelf.coming - shelf.sold, 0];
      }
      const [promoted] = ago === 0 && site.promotes ? shelves : [];
      if (promoted) Object.assign(promoted, { minimum: promoted.maximum * 2, maximum: promoted.maximum * 4 });
      reports.push((stamp) => report(site, shelves, stamp));
      const low = ago > (site.silentFor ?? 0) ? shelves.filter(({ stock, minimum }) => stock <= minimum) : [];
      if (low.length === 0) continue;

      for (const shelf of low) shelf.coming = Math.floor((shelf.maximum - shelf.stock) / PACK) * PACK;
      const { location: shipTo, partner } = site;
      const number = `${partner.prefix}-R${4100 + settled.length}`;
      const lines = low.map(({ item: { code, name, price }, coming }) => ({
        ...{ items: [code], itemTypes: ':SA', description: name, quantity: String(coming), unit: 'EA' },
        price: (price / 100).toFixed(2),
      }));
      const order = { side: 'buyer', number, shipTo, currency: partner.currency, lines } as const;
      orders.push((stamp) => writeOrder(order, precedentOf(site), stamp));
      despatches.push((stamp) => despatch(site, number, lines, stamp));
      settled.push({ key: number, at });
    }
    await send(at, reports);
    await send(at, orders);
    await send(at + 2 * DAY, despatches);
  }

  // The ERP's word that they were invoiced and paid, or each would be chased.
  const results = await services.store.submit(
    settled.flatMap(({ key, at }) =>
      ['receive 810', 'send 820'].map((name, index) => ({
        actorId: staff.erp.actorId,
        receivedAt: now,
        target: { process: PURCHASE_ORDER, key, test: false },
        event: { name, at: Math.min(at + (3 + index * 20) * DAY, now), backfill: true as const },
      })),
    ),
  );
  return surprises.concat(results.flatMap(({ status, reason }) => (status === 'applied' ? [] : (reason ?? status))));
}
