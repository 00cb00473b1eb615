import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { positive } from '../edi/numbers';
import { find, sections } from '../edi/segment';
import { citedOrders, readHeading, referencesOf, SHIPMENT_REFERENCES } from './common';
import { countedLine } from './line';

/** Goods in packing levels (CPS), whose packages may give their lines a pack and an order. */
function movement(message: Message, what: string, quantities: string[]) {
  const { header: unpacked, loops: packings } = sections(message.segments, 'CPS', ['UNS']);
  const top = sections(unpacked, 'LIN', ['UNS']);
  const lines = top.loops.map((loop) => countedLine(message, loop, quantities));
  for (const packing of packings) {
    const { header, loops } = sections(packing, 'LIN', ['UNS']);
    const pack = loops.length === 1 ? positive(message.decimal(find(header, 'QTY', ['52']), 1, 2)) : undefined;
    const [order] = citedOrders(message, header);
    for (const loop of loops) {
      const line = countedLine(message, loop, quantities);
      line.pack ??= pack;
      line.order ??= order;
      lines.push(line);
    }
  }
  readHeading(message, top.header, what);
  return { orders: citedOrders(message, message.segments), lines };
}

export function readShipment(message: Message): Content {
  const { orders, lines } = movement(message, 'shipment number', ['12', '1', '113', '46']);
  return { kind: 'shipment', orders, lines };
}

export function readGoodsReceipt(message: Message): Content {
  const shipments = referencesOf(message, message.segments, SHIPMENT_REFERENCES);
  // Received and accepted, else received, else delivered.
  return { kind: 'goods-receipt', ...movement(message, 'receipt number', ['194', '48', '46', '1']), shipments };
}

export function readReturn(message: Message): Content {
  const shipments = referencesOf(message, message.segments, SHIPMENT_REFERENCES);
  return { kind: 'return', ...movement(message, 'return number', ['61', '1', '12']), shipments };
}
