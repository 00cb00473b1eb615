import { distinct } from '../../edi/codes';
import type { Problem } from '../../model';
import { faultsOf, gather, isFaulty, MOST_LISTED, messageFaultsOf, positionOf, type Run } from '../faults';
import { clockOf, digitsOf, timeOf, todayOf } from '../route';
import type { Segment } from '../segments';
import type { Precedent, Stamp, Written } from '../types';
import { type TransactionSet, versionOf, writeInterchange } from './envelope';

type Codes = Partial<Record<string, string>>;

/** TA105. */
const INTERCHANGE_CODES: Codes = { 'missing-trailer': '023', 'group-count': '021', 'missing-header': '022' };
const INVALID_CONTENT = '024';
/** AK905. */
const GROUP_CODES: Codes = { 'missing-trailer': '3', 'message-count': '5' };
/** AK502. */
const SET_CODES: Codes = { 'missing-trailer': '2', 'segment-count': '4', 'missing-element': '6' };
const SEGMENTS_IN_ERROR = '5';
/** AK304. */
const SEGMENT_CODES: Codes = { 'invalid-segment': '1', 'missing-segment': '3' };
const ELEMENTS_IN_ERROR = '8';
/** AK403. */
const ELEMENT_CODES: Codes = {
  'missing-element': '1',
  'key-too-long': '5',
  'invalid-number': '6',
  'ambiguous-number': '6',
  'invalid-date': '8',
};
const INVALID_VALUE = '7';

const HIPAA_GUIDE = /^005010X\d{3}/;
const GUIDE_OF_999 = '005010X231A1';

function segmentNotes(faults: Run<Problem>, prefix: string): Segment[] {
  const [first] = faults;
  const tag = /^[A-Z0-9]{2,3}$/.exec(first.place?.segment ?? '')?.[0] ?? 'ZZZ';
  const elementNotes = faults.flatMap(({ code, place }): Segment[] =>
    place?.element
      ? [
          [
            `${prefix}4`,
            [String(place.element), place.component?.toString()],
            undefined,
            ELEMENT_CODES[code] ?? INVALID_VALUE,
          ],
        ]
      : [],
  );
  const code = SEGMENT_CODES[first.code] ?? ELEMENTS_IN_ERROR;
  return [[`${prefix}3`, tag, String(positionOf(first)), undefined, code], ...elementNotes.slice(0, 99)];
}

function setResponse(set: Precedent, guide: string | undefined): Segment[] {
  const prefix = guide ? 'IK' : 'AK';
  const { frame, bySegment } = messageFaultsOf(set);
  const codes = distinct([
    ...frame.map(({ code }) => SET_CODES[code] ?? SEGMENTS_IN_ERROR),
    bySegment.length > 0 ? SEGMENTS_IN_ERROR : undefined,
  ]);
  return [
    ['AK2', set.type === 'ST' ? '000' : set.type, set.control ?? '0000', guide],
    ...bySegment.flatMap((faults) => segmentNotes(faults, prefix)),
    [`${prefix}5`, codes.length > 0 ? 'R' : 'A', ...codes],
  ];
}

function groupResponse(sets: Run<Precedent>): TransactionSet {
  const [first] = sets;
  const guide = HIPAA_GUIDE.test(versionOf(first)) ? versionOf(first) : undefined;
  const faults = faultsOf(first, 'group');
  const refused = faults.length > 0 || faultsOf(first, 'interchange').length > 0;
  const faulty = sets.filter(isFaulty);
  const accepted = refused ? 0 : sets.length - faulty.length;
  const verdict = accepted === 0 ? 'R' : accepted < sets.length ? 'P' : 'A';
  // A sound set in a refused group is not listed, as it would have to be called accepted.
  const listed = refused || sets.length > MOST_LISTED ? faulty : sets;
  const counts = [sets.length, sets.length, accepted].map(String);
  return {
    type: guide ? '999' : '997',
    guide: guide && GUIDE_OF_999,
    body: [
      ['AK1', first.group?.code ?? 'ZZ', first.group?.control ?? '0', guide],
      ...listed.flatMap((set) => setResponse(set, guide)),
      ['AK9', verdict, ...counts, ...distinct(faults.map(({ code }) => GROUP_CODES[code]))],
    ],
  };
}

/** A 997 can speak neither of the interchange nor of sets outside a group. A TA1 does. */
function interchangeResponse(documents: Run<Precedent>, stamp: Stamp): Segment[] {
  const [first] = documents;
  const [fault] = faultsOf(first, 'interchange');
  const ungrouped = documents.filter(({ group }) => !group);
  if (!fault && ungrouped.length === 0) return [];
  const faulty = ungrouped.filter(isFaulty).length;
  const verdict = fault || faulty === documents.length ? 'R' : faulty > 0 ? 'E' : 'A';
  const note = verdict === 'A' ? '000' : (INTERCHANGE_CODES[fault?.code ?? ''] ?? INVALID_CONTENT);
  const { control = '000000000', preparedAt } = first.interchange ?? {};
  const time = preparedAt ? timeOf(preparedAt) : clockOf(stamp);
  return [['TA1', control, digitsOf(preparedAt ?? todayOf(stamp)).slice(2), time, verdict, note]];
}

export function acknowledgeX12(documents: Run<Precedent>, stamp: Stamp): Written {
  const received = gather(
    documents.filter(({ group }) => group),
    ({ group }) => group,
  );
  const alike = gather(received, ([{ group }]) => JSON.stringify([group?.sender, group?.receiver, group?.version]));
  const groups = alike.map((each) => ({ code: 'FA', precedent: each[0][0], sets: each.map(groupResponse) }));
  return writeInterchange(documents[0], 'back', stamp, groups, interchangeResponse(documents, stamp));
}
