import { phrase } from '../edi/codes';
import { parseMoment } from '../edi/dates';
import type { Dialect, Mapping } from '../edi/dialect';
import { keyAt } from '../edi/header';
import { readAdvice } from './advice';
import { openEdifact } from './envelope';
import { readInventory } from './inventory';
import { readInvoice } from './invoice';
import { readChange, readOrder, readResponse } from './order';
import { readReceipt } from './receipt';
import { readRemittance } from './remittance';
import { readGoodsReceipt, readReturn, readShipment } from './shipment';

export const edifact: Dialect = {
  standard: 'edifact',
  interchange: { name: 'interchange', header: 'UNB', trailer: 'UNZ' },
  group: { name: 'group', header: 'UNG', trailer: 'UNE' },
  message: { name: 'message', header: 'UNH', trailer: 'UNT' },
  groupsRequired: false,
  usualDelimiters: { repetition: '*' },
  open: (bytes, at) => openEdifact(edifact, bytes, at),
  readGroup: (ung, problems) => ({
    code: keyAt(ung, problems, 1),
    sender: keyAt(ung, problems, 2),
    receiver: keyAt(ung, problems, 3),
    control: keyAt(ung, problems, 5),
    preparedAt: parseMoment(ung.at(4, 1), ung.at(4, 2)),
    version: phrase(':', keyAt(ung, problems, 7, 1), keyAt(ung, problems, 7, 2)),
  }),
  identify: (unh) => ({
    type: unh.code(2) || undefined,
    control: unh.at(1),
    version: phrase(':', unh.at(2, 2), unh.at(2, 3), unh.at(2, 4), unh.at(2, 5)),
  }),
  mappings: new Map<string, Mapping>([
    ['APERAK', readAdvice],
    ['CONTRL', readReceipt],
    ['DESADV', readShipment],
    ['INVOIC', readInvoice],
    ['INVRPT', readInventory],
    ['ORDCHG', readChange],
    ['ORDERS', readOrder],
    ['ORDRSP', readResponse],
    ['RECADV', readGoodsReceipt],
    ['REMADV', readRemittance],
    ['RETANN', readReturn],
    ['RETINS', readReturn],
  ]),
};
