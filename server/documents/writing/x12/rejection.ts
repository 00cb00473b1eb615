import { explanationOf, type Reason } from '../reasons';
import { todayOf } from '../route';
import { pieces, type Segment } from '../segments';
import type { Precedent, Stamp, Written } from '../types';
import { dateIn, writeInterchange } from './envelope';
import { parties } from './parties';

const DUPLICATE = '006';
const OTHER_REASON = '024';

function errorSegments(reason: Reason): Segment[] {
  const [first, ...more] = pieces(explanationOf(reason), 60, 101);
  return [
    ['TED', /duplicate/i.test(reason.code) ? DUPLICATE : OTHER_REASON, first],
    ...more.map((text): Segment => ['NTE', 'ZZZ', text]),
  ];
}

export function rejectX12(invoice: Precedent, reasons: Reason[], stamp: Stamp): Written {
  const { number, group, control, type } = invoice;
  // OTI09 is allowed only with OTI08.
  const controls = [group?.control, group?.control && control];
  const origin = [group?.sender, group?.receiver, undefined, undefined, ...controls, type];
  const body: Segment[] = [
    ['BGN', '00', String(stamp.control), dateIn(invoice, todayOf(stamp))],
    ...parties(invoice),
    ['OTI', 'TR', 'IV', number ?? 'NA', ...origin],
    ...reasons.flatMap(errorSegments),
  ];
  return writeInterchange(invoice, 'back', stamp, [{ code: 'AG', precedent: invoice, sets: [{ type: '824', body }] }]);
}
