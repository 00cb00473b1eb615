import { codeList, explain, phrase, present } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { distinctOrders } from '../edi/lines';
import type { Message } from '../edi/message';
import { type Loop, type Segment, sections } from '../edi/segment';
import { withoutIbans } from '../iban';
import type { Advice, Verdict } from '../model';
import { citedOrders, purposeOf, readPartiesAndCurrency, referencesOf } from './common';
import { APPLICATION_ERRORS } from './reasons';

/** Element 110: a batch, group, item or set, and what became of it. */
const VERDICTS = codeList<Verdict>({
  accepted: 'BA GA IA TA',
  'accepted-with-errors': 'BC BE GC GE IC IE TC TE',
  'partly-rejected': 'BP GP IP TP',
  rejected: 'BR GR IR TR',
});
/** The set that a reference qualifier implies, the latest in the cycle first. */
const TYPES = new Map([
  ['IV', '810'],
  ['IK', '810'],
  ['SI', '856'],
  ['PO', '850'],
]);

function reasonOf(segment: Segment): string | undefined {
  if (segment.tag === 'TED')
    return phrase(': ', segment.at(1) && explain(APPLICATION_ERRORS, segment.qualifier), segment.at(2));
  if (segment.tag === 'NTE') return segment.at(2);
  return segment.tag === 'RED' ? segment.at(1) : undefined;
}

function adviceOf(message: Message, loop: Loop): Advice {
  const [oti] = loop;
  message.demand('acknowledgment code', oti, 1);
  let type = message.key(oti, 10);
  let number: string | undefined;
  for (const [qualifier, implied] of TYPES) {
    if (number || (type ?? implied) !== implied) continue;
    if (oti.code(2) === qualifier) number = message.reference(oti, 3);
    else if (type || !TYPES.has(oti.code(2))) number = referencesOf(message, loop, [qualifier])[0];
    if (number) type = implied;
  }
  // An order's number does not name the invoice or shipment that cites it.
  if (!TYPES.has(oti.code(2)) || type === '855' || type === '860' || type === '865')
    number ??= message.reference(oti, 3);
  return {
    type,
    number,
    groupControl: message.key(oti, 8),
    messageControl: message.key(oti, 9),
    verdict: message.meaning(VERDICTS, 'acknowledgment code', oti, 1) ?? 'received',
    reasons: present(loop.map((segment) => withoutIbans(reasonOf(segment)))),
  };
}

export function readAdvice(message: Message): Content {
  const bgn = message.require('BGN');
  message.require('OTI');
  const { header, loops } = sections(message.segments, 'OTI');
  readPartiesAndCurrency(message, header);
  return {
    kind: 'advice',
    number: message.key(bgn, 2),
    date: message.day(bgn, 3),
    purpose: purposeOf(message, bgn, 1),
    orders: distinctOrders([
      ...loops.map(([oti]) => (oti.code(2) === 'PO' ? message.order(oti, 3) : undefined)),
      ...citedOrders(message, message.segments),
    ]),
    advices: loops.map((loop) => adviceOf(message, loop)),
  };
}

export function readText(message: Message): Content {
  const bmg = message.require('BMG');
  const { segments } = message;
  const lines = segments.map((segment) =>
    segment.tag === 'MSG' ? segment.at(1) : segment.tag === 'MIT' ? segment.at(2) : undefined,
  );
  readPartiesAndCurrency(message, segments);
  return {
    kind: 'text',
    number: message.key(
      segments.find(({ tag }) => tag === 'MIT'),
      1,
    ),
    date: message.day(
      segments.find(({ tag }) => tag === 'DTM'),
      2,
    ),
    purpose: purposeOf(message, bmg, 1),
    orders: citedOrders(message, segments),
    text: withoutIbans(present([bmg.at(2), ...lines]).join('\n')),
  };
}
