// The five documents of an order, in X12 and in EDIFACT.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunk, sumBy } from 'es-toolkit';
import { scratchFolder } from './programs';
import { BUYER, linesOf, supplierOf } from './workload';

export const KINDS = ['order', 'response', 'shipment', 'invoice', 'payment'] as const;
export type Kind = (typeof KINDS)[number];
export type Standard = 'X12' | 'EDIFACT';

export interface Order {
  /** Ends the number of each of its documents. */
  serial: string;
  supplier: string;
  /** Of each kind of document, as `20270131`. */
  dates: Record<Kind, string>;
  lines: ReturnType<typeof linesOf>;
}

export const DAY_MS = 86_400_000;
export const keyOf = ({ serial }: Pick<Order, 'serial'>): string => `45${serial}`;
export const invoiceOf = ({ serial }: Pick<Order, 'serial'>): string => `INV-7${serial}`;

/** `instants` are those of its documents. They are now unless it is given. */
export function orderOf(index: number, lines = 3, instants: number[] = []): Order {
  const dayOf = (step: number) => new Date(instants[step] ?? Date.now()).toISOString().slice(0, 10).replaceAll('-', '');
  return {
    serial: String(index).padStart(8, '0'),
    supplier: supplierOf(index),
    dates: { order: dayOf(0), response: dayOf(1), shipment: dayOf(2), invoice: dayOf(3), payment: dayOf(4) },
    lines: linesOf(index, lines),
  };
}

const centsOf = (lines: Order['lines']): number =>
  sumBy(lines, ({ quantity, price }) => Number(quantity) * Math.round(Number(price) * 100));
const totalOf = (lines: Order['lines']): string => (centsOf(lines) / 100).toFixed(2);

const priced = (tag: string, { lines }: Order) =>
  lines.map(({ line, item, quantity, price }) => `${tag}*${line}*${quantity}*EA*${price}**VP*${item}`);
const named = ({ supplier }: Order) => [`N1*BY*Bench Retail*92*${BUYER}`, `N1*SE*Supplier ${supplier}*92*${supplier}`];

/** One remittance for the invoices of all these orders. */
function remittance(first: Order, orders: Order[]): string[] {
  return [
    `BPR*I*${totalOf(orders.flatMap(({ lines }) => lines))}*C*ACH************${first.dates.payment}`,
    `TRN*1*PAY9${first.serial}`,
    'ENT*1',
    ...orders.map((order) => `RMR*IV*${invoiceOf(order)}**${totalOf(order.lines)}`),
  ];
}

type Bodies = Record<Kind, [type: string, body: (order: Order) => string[]]>;

const X12: Bodies = {
  order: ['850', (o) => [`BEG*00*SA*${keyOf(o)}**${o.dates.order}`, 'CUR*BY*USD', ...named(o), ...priced('PO1', o)]],
  response: ['855', (o) => [`BAK*00*AD*${keyOf(o)}*${o.dates.order}*****${o.dates.response}`, ...priced('PO1', o)]],
  shipment: [
    '856',
    (o) => [
      ...[`BSN*00*SH8${o.serial}*${o.dates.shipment}*0000`, 'HL*1**S', 'HL*2*1*O', `PRF*${keyOf(o)}`],
      ...o.lines.flatMap(({ line, item, quantity }) => [
        `HL*${line + 2}*2*I`,
        `LIN**VP*${item}`,
        `SN1**${quantity}*EA`,
      ]),
    ],
  ],
  invoice: [
    '810',
    (o) => [
      ...[`BIG*${o.dates.invoice}*${invoiceOf(o)}**${keyOf(o)}`, 'CUR*SE*USD', ...named(o)],
      ...[...priced('IT1', o), `TDS*${centsOf(o.lines)}`],
    ],
  ],
  payment: ['820', (o) => remittance(o, [o])],
};
const GROUPS: Record<Kind, string> = { order: 'PO', response: 'PR', shipment: 'SH', invoice: 'IN', payment: 'RA' };

const heading = (o: Order, kind: Kind, beginning: string) => [
  `BGM+${beginning}`,
  `DTM+137:${o.dates[kind]}:102`,
  ...(kind === 'order' || kind === 'payment' ? [] : [`RFF+ON:${keyOf(o)}`]),
  ...[`NAD+BY+${BUYER}::92`, `NAD+SU+${o.supplier}::92`],
  ...(kind === 'shipment' ? ['CPS+1'] : ['CUX+2:EUR:4']),
];
const items = ({ lines }: Order, qualifier: number) =>
  lines.flatMap((each) => [
    ...[`LIN+${each.line}++${each.item}:SA`, `QTY+${qualifier}:${each.quantity}:PCE`],
    ...(qualifier === 47 ? [`MOA+203:${totalOf([each])}`] : []),
    ...(qualifier === 12 ? [] : [`PRI+AAA:${each.price}`]),
  ]);

const EDIFACT: Bodies = {
  order: ['ORDERS', (o) => [...heading(o, 'order', `220+${keyOf(o)}+9`), ...items(o, 21), 'UNS+S']],
  response: ['ORDRSP', (o) => [...heading(o, 'response', `231+OK6${o.serial}+29`), 'UNS+S']],
  shipment: ['DESADV', (o) => [...heading(o, 'shipment', `351+SH8${o.serial}+9`), ...items(o, 12)]],
  invoice: [
    'INVOIC',
    (o) => [...heading(o, 'invoice', `380+${invoiceOf(o)}+9`), ...items(o, 47), 'UNS+S', `MOA+77:${totalOf(o.lines)}`],
  ],
  payment: [
    'REMADV',
    (o) => {
      const paid = `MOA+12:${totalOf(o.lines)}`;
      return [...heading(o, 'payment', `481+PAY9${o.serial}+9`), `DOC+380+${invoiceOf(o)}`, paid, 'UNS+S', paid];
    },
  ],
};

let lastControl = 0;

function envelope(standard: Standard, kind: Kind, { supplier, dates }: Order, bodies: string[][]): Buffer {
  const [from, to] = kind === 'order' || kind === 'payment' ? [BUYER, supplier] : [supplier, BUYER];
  const [control, date] = [++lastControl, dates[kind]];
  if (standard === 'EDIFACT') {
    const messages = bodies.map((body, at) =>
      [`UNH+${at + 1}+${EDIFACT[kind][0]}:D:96A:UN`, ...body, `UNT+${body.length + 2}+${at + 1}`].join("'"),
    );
    const header = `UNB+UNOC:3+${from}:ZZZ+${to}:ZZZ+${date.slice(2)}:0000+${control}++++1`;
    return Buffer.from([header, ...messages, `UNZ+${bodies.length}+${control}`, ''].join("'"));
  }
  const number = String(control).padStart(9, '0');
  const sets = bodies.map((body, at) =>
    [`ST*${X12[kind][0]}*${at + 1000}`, ...body, `SE*${body.length + 2}*${at + 1000}`].join('~'),
  );
  const ends = `ZZ*${from.padEnd(15)}*ZZ*${to.padEnd(15)}`;
  const headers = [
    `ISA*00*          *00*          *${ends}*${date.slice(2)}*0000*U*00401*${number}*0*P*>`,
    `GS*${GROUPS[kind]}*${from}*${to}*${date}*0000*${control}*X*004010`,
  ];
  return Buffer.from([...headers, ...sets, `GE*${bodies.length}*${control}`, `IEA*1*${number}`, ''].join('~'));
}

function firstOf([first]: Order[]): Order {
  if (!first) throw new Error('A file needs an order.');
  return first;
}

/** One interchange with a document for each order. They must have one supplier. */
export const fileOf = (standard: Standard, kind: Kind, orders: Order[]): Buffer =>
  envelope(standard, kind, firstOf(orders), orders.map({ X12, EDIFACT }[standard][kind][1]));

export const remittanceOf = (orders: Order[]): Buffer =>
  envelope('X12', 'payment', firstOf(orders), [remittance(firstOf(orders), orders)]);

/** The orders in groups of at most `size`, each with one supplier. */
export function bySupplier(orders: Order[], size: number): Order[][] {
  const groups = new Map(orders.map(({ supplier }): [string, Order[]] => [supplier, []]));
  for (const order of orders) groups.get(order.supplier)?.push(order);
  return [...groups.values()].flatMap((group) => chunk(group, size));
}

/** A folder in which the files' names keep their order. */
export function folderOf(files: Buffer[]): string {
  const folder = join(scratchFolder(), 'files');
  mkdirSync(folder);
  for (const [index, bytes] of files.entries()) writeFileSync(join(folder, `${index}.edi`), bytes);
  return folder;
}
