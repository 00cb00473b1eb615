import type { Problem } from '../../model';
import { faultsOf, gather, isFaulty, MOST_LISTED, messageFaultsOf, positionOf, type Run } from '../faults';
import { routeOf, UNKNOWN } from '../route';
import type { Element, Segment } from '../segments';
import type { Precedent, Stamp, Written } from '../types';
import { writeInterchange } from './envelope';

/** Element 0083. */
const ACKNOWLEDGED = '7';
const REJECTED = '4';
/** Element 0085. */
const ERROR_CODES: Partial<Record<string, string>> = {
  'missing-header': '13',
  'missing-trailer': '13',
  'missing-segment': '13',
  'missing-element': '13',
  'invalid-segment': '15',
  'invalid-number': '37',
  'ambiguous-number': '19',
  'segment-count': '29',
  'message-count': '29',
  'group-count': '29',
  'stray-segment': '33',
  'key-too-long': '39',
  'limit-exceeded': '18',
  'too-many-errors': '18',
};
const INVALID_VALUE = '12';

const codeOf = ({ code }: Problem): string => ERROR_CODES[code] ?? INVALID_VALUE;

/** CONTRL counts the segment's tag as its first element. */
const elementOf = ({ place }: Problem): Element =>
  place?.element ? [String(place.element + 1), place.component?.toString()] : undefined;

/** UCI, UCF and UCM all end in an action and, for a service segment at fault, its error, tag and element. */
const outcome = (fault: Problem | undefined): Element[] =>
  fault ? [REJECTED, codeOf(fault), fault.place?.segment, elementOf(fault)] : [ACKNOWLEDGED];

function segmentNotes(faults: Run<Problem>): Segment[] {
  const ofSegment = faults.find((fault) => !elementOf(fault));
  const ofElements = faults.filter(elementOf).slice(0, 99);
  return [
    ['UCS', String(positionOf(faults[0])), ofSegment && codeOf(ofSegment)],
    ...ofElements.map((fault): Segment => ['UCD', codeOf(fault), elementOf(fault)]),
  ];
}

function messageResponse(message: Precedent): Segment[] {
  const { frame, bySegment } = messageFaultsOf(message);
  const [version = '0', release = '0', agency = 'UN', association] = message.version?.split(':') ?? [];
  const identifier = [message.type, version, release, agency, association];
  const action = frame.length === 0 && bySegment.length > 0 ? [REJECTED] : outcome(frame[0]);
  return [['UCM', message.control ?? '0', identifier, ...action], ...bySegment.flatMap(segmentNotes)];
}

const messageResponses = (messages: Precedent[], total: number): Segment[] =>
  (total > MOST_LISTED ? messages.filter(isFaulty) : messages).flatMap(messageResponse);

function groupResponse(messages: Run<Precedent>, total: number): Segment[] {
  const [{ group }] = messages;
  if (!group) return messageResponses(messages, total);
  const [fault] = faultsOf(messages[0], 'group');
  return [
    ['UCF', group.control ?? '0', group.sender ?? UNKNOWN, group.receiver ?? UNKNOWN, ...outcome(fault)],
    ...(fault ? [] : messageResponses(messages, total)),
  ];
}

export function acknowledgeEdifact(documents: Run<Precedent>, stamp: Stamp): Written {
  const [first] = documents;
  const { sender, receiver } = routeOf(first, 'onward');
  const parties = [sender, receiver].map(({ id, qualifier }) => [id, qualifier]);
  const [fault] = faultsOf(first, 'interchange');
  // Messages in no group come first: after a UCF they would count as that group's.
  const groups = gather(documents, ({ group }) => group).sort(([a], [b]) => Number(!!a.group) - Number(!!b.group));
  const body: Segment[] = [
    ['UCI', first.interchange?.control ?? '0', ...parties, ...outcome(fault)],
    ...(fault ? [] : groups.flatMap((messages) => groupResponse(messages, documents.length))),
  ];
  return writeInterchange(first, 'back', stamp, 'CONTRL', body);
}
