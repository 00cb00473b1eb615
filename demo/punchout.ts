// Past visits to a supplier's shop, and the orders that came of them.
import { hash } from 'node:crypto';
import { COMMAND_LINE } from '../cli/imports';
import type { Principal } from '../server/auth/roles';
import { importPartners } from '../server/operations/partners';
import { importReference } from '../server/operations/reference';
import type { Services } from '../server/runtime/services';
import { DAY, HOUR, MINUTE, SECOND } from '../server/time';
import { Dice } from './dice';
import type { File } from './papers';
import { US } from './partners';
import * as cxml from './writers/cxml';

const SHOP = { id: 'QUILLON', name: 'Quillon Office Supply' };
const RANGE = Object.entries({
  'Copy paper, 5 reams': 2890,
  'Gel pen, black': 135,
  'Toner cartridge': 7450,
  'Desk lamp': 3299,
  'Shipping labels': 1875,
  'Packing tape': 340,
  'Whiteboard marker': 210,
}).map(([name, price], index) => ({ code: `QO-${2210 + index * 35}`, name, price }));

export type Plot = 'plain' | 'edited' | 'split' | 'left' | 'empty' | 'refused' | 'late' | 'unordered' | 'repriced';

/** Each visit's plot, and how many hours ago it began. */
const VISITS: [Plot, number][] = [
  ...Array.from({ length: 30 }, (_, index): [Plot, number] => {
    const round: Plot[] = ['plain', 'left', 'edited', 'plain', 'empty', 'left', 'split', 'plain', 'unordered', 'left'];
    return [round[index % round.length] ?? 'plain', 2050 - index * 68];
  }),
  ['late', 125],
  ['repriced', 30],
  ['unordered', 20],
  ['refused', 5],
  ['edited', 0.9],
  ['left', 0.4],
];

export const cookieOf = (serial: number): string => hash('md5', `cookie ${serial}`).slice(0, 12).toUpperCase();

export function visitFiles(plot: Plot, serial: number, start: number, now: number): File[] {
  const dice = new Dice(`visit ${serial}`);
  const [cookie, quote] = [cookieOf(serial), `Q${58_200 + serial * 7}`];
  const files: File[] = [];
  let at = start;
  /** Gives its payloadID. What would come after now is left out. */
  const send = (name: string, by: 'us' | 'shop', after: number, write: (envelope: cxml.Envelope) => Buffer) => {
    at += after;
    const [from, to] = by === 'us' ? [US.x12.id, SHOP.id] : [SHOP.id, US.x12.id];
    const payloadId = `${at}.${serial}@${from.toLowerCase()}.example`;
    if (at <= now) files.push({ name, at, bytes: write({ from, to, payloadId, at }) });
    return payloadId;
  };
  const enter = (operation: string, after: number, failure?: [number, string]) => {
    send(`setup-${cookie}.xml`, 'us', after, (envelope) => cxml.setupRequest(envelope, cookie, operation));
    send(`response-${cookie}.xml`, 'shop', SECOND, (envelope) => cxml.setupResponse(envelope, failure));
  };
  const checkOut = (items: cxml.CartItem[], after: number) =>
    send(`cart-${cookie}.txt`, 'shop', after, (envelope) => {
      const form = { 'cxml-base64': cxml.cart(envelope, cookie, items, quote).toString('base64') };
      return Buffer.from(String(new URLSearchParams(form)));
    });
  const buy = (items: cxml.CartItem[], part = 0) => {
    const number = 7300 + serial * 2 + part;
    const order = send(`order-${number}.xml`, 'us', 3 * HOUR, (envelope) =>
      cxml.order(envelope, `PC-${number}`, items, quote),
    );
    if (plot === 'repriced') return;
    send(`confirmation-${number}.xml`, 'shop', HOUR, (envelope) => cxml.confirmation(envelope, order));
    send(`ship-notice-${number}.xml`, 'shop', 2 * DAY, (envelope) =>
      cxml.shipNotice(envelope, `QS-${number}`, order, items),
    );
    send(`invoice-${number}.xml`, 'shop', DAY, (envelope) => cxml.invoice(envelope, `QI-${number}`, order, items));
  };

  enter('create', 0, plot === 'refused' ? [401, 'The credentials are not recognised'] : undefined);
  if (plot === 'refused' || plot === 'left') return files;
  let items = dice
    .some(RANGE, plot === 'repriced' ? 4 : dice.whole(2, 5))
    .map((item) => ({ ...item, quantity: dice.whole(2, 24) }));
  checkOut(plot === 'empty' ? [] : items, plot === 'late' ? 5 * HOUR : dice.whole(6, 25) * MINUTE);
  if (plot === 'empty' || plot === 'unordered') return files;
  if (plot === 'edited') {
    enter('edit', 20 * MINUTE);
    items = items.slice(1).map((item) => ({ ...item, quantity: item.quantity + 6 }));
    checkOut(items, 30 * MINUTE);
  }
  if (plot === 'repriced') {
    const changes = [{}, { quantity: 30 }, { price: 99 }];
    items = changes.flatMap((change, index) => items.slice(index, index + 1).map((item) => ({ ...item, ...change })));
  }
  buy(plot === 'split' ? items.slice(1) : items);
  if (plot === 'split') buy(items.slice(0, 1), 1);
  return files;
}

export async function introduceShop(services: Services): Promise<void> {
  // It is paid by card, so no remittance follows its invoices.
  const profile = { identifier: SHOP.id, name: SHOP.name, timeZone: 'America/New_York', neverSends: ['payment'] };
  const items = RANGE.map(({ code }, index) => `${code},${SHOP.id},M${790_100 + index}`);
  const table = (...rows: string[]) => Buffer.from(rows.join('\n'));
  await importPartners(services, COMMAND_LINE, Buffer.from(JSON.stringify([profile])));
  await importReference(services, COMMAND_LINE, {
    kind: 'suppliers',
    bytes: table('identifier,code,name', `${SHOP.id},V4900,${SHOP.name}`),
  });
  await importReference(services, COMMAND_LINE, { kind: 'items', bytes: table('item,supplier,code', ...items) });
}

/** Call it before any other past is played, since it fires the deadlines that a late cart has missed. */
export async function playVisits(services: Services, { actorId }: Principal, now: number): Promise<string[]> {
  await introduceShop(services);
  const stories = VISITS.map(([plot, hoursAgo], serial) => ({
    plot,
    files: visitFiles(plot, serial, now - hoursAgo * HOUR, now),
  }));
  const surprises: string[] = [];
  const take = (files: File[]) =>
    Promise.all(
      files.map(async (file) => {
        const [document] = (await services.intake.receive({ ...file, actorId, backfill: true })).documents;
        if (document?.status !== 'applied')
          surprises.push(`${file.name} is ${document?.status ?? 'unreadable'}: ${document?.reason}`);
      }),
    );

  await take(stories.flatMap(({ plot, files }) => (plot === 'late' ? files.splice(0, 2) : [])));
  await services.store.fireDue(now);
  await take(stories.flatMap(({ files }) => files));
  return surprises;
}
