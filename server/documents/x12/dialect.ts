import { parseMoment } from '../edi/dates';
import type { Dialect, Mapping } from '../edi/dialect';
import { keyAt } from '../edi/header';
import { readAdjustment } from './adjustment';
import { readAdvice, readText } from './advice';
import { openX12 } from './envelope';
import { readInventoryAdvice, readProductActivity } from './inventory';
import { readInvoice } from './invoice';
import { readChange, readChangeResponse, readOrder, readResponse } from './order';
import { readGroupReceipt, readInterchangeReceipt } from './receipt';
import { readRemittance } from './remittance';
import { readGoodsReceipt, readReturn, readShipment } from './shipment';

export const x12: Dialect = {
  standard: 'x12',
  interchange: { name: 'interchange', header: 'ISA', trailer: 'IEA' },
  group: { name: 'group', header: 'GS', trailer: 'GE' },
  message: { name: 'set', header: 'ST', trailer: 'SE' },
  loneSegment: 'TA1',
  groupsRequired: true,
  usualDelimiters: { component: ':', repetition: '^' },
  open: (bytes, at) => openX12(x12, bytes, at),
  readGroup: (gs, problems) => ({
    code: keyAt(gs, problems, 1),
    sender: keyAt(gs, problems, 2),
    receiver: keyAt(gs, problems, 3),
    control: keyAt(gs, problems, 6),
    preparedAt: parseMoment(gs.at(4), gs.at(5)),
    version: keyAt(gs, problems, 8),
  }),
  identify: (st, group) => ({ type: st.at(1), control: st.at(2), version: group?.version ?? st.at(3) }),
  mappings: new Map<string, Mapping>([
    ['180', readReturn],
    ['810', readInvoice],
    ['812', readAdjustment],
    ['820', readRemittance],
    ['824', readAdvice],
    ['846', readInventoryAdvice],
    ['850', readOrder],
    ['852', readProductActivity],
    ['855', readResponse],
    ['856', readShipment],
    ['860', readChange],
    ['861', readGoodsReceipt],
    ['864', readText],
    ['865', readChangeResponse],
    ['997', readGroupReceipt],
    ['999', readGroupReceipt],
    ['TA1', readInterchangeReceipt],
  ]),
};
