import { codeList, phrase, present } from '../edi/codes';
import type { Content } from '../edi/dialect';
import { MAX_PROBLEMS } from '../edi/limits';
import type { Message } from '../edi/message';
import { find, findAll, type Segment, sections } from '../edi/segment';
import type { Advice, Verdict } from '../model';
import { citedOrders, readHeading, referencesOf, textOf } from './common';

/** BGM's function (element 1225) and, where that says nothing, its document name (element 1001). */
const FUNCTIONS = codeList<Verdict>({
  accepted: '6 29',
  'accepted-with-errors': '30 34 45',
  rejected: '27',
  received: '12',
});
const NAMES = codeList<Verdict>({ accepted: '312', rejected: '313' });
const DOCUMENT_TYPES = codeList({
  INVOIC: '380 381 383 384 386 389',
  DESADV: '351',
  ORDERS: '220',
  ORDCHG: '230',
  ORDRSP: '231',
  REMADV: '481',
});
/** The latest in the cycle first: an answer to an invoice may also quote its order. */
const REFERENCES: [qualifiers: string[], type: string | undefined][] = [
  [['IV'], 'INVOIC'],
  [['AAK', 'DQ'], 'DESADV'],
  [['POR'], 'ORDRSP'],
  [['ON'], 'ORDERS'],
  [['AGO'], undefined],
  [['ACW'], undefined],
  [['ACE'], undefined],
];

function subjectsOf(message: Message, segments: Segment[]): Pick<Advice, 'type' | 'number'>[] {
  for (const [qualifiers, type] of REFERENCES) {
    const numbers = referencesOf(message, segments, qualifiers);
    if (numbers.length > 0) return numbers.map((number) => ({ type, number }));
  }
  return [];
}

function reasonsOf(segments: Segment[]): string[] {
  const { header, loops } = sections(segments, 'ERC');
  const texts = (group: Segment[]) => present(findAll(group, 'FTX').map(textOf));
  // The codes are agreed between the partners, so only their text explains them.
  const errors = loops.map((group) => phrase(': ', group[0].at(1) && `Code ${group[0].at(1)}`, texts(group).join(' ')));
  return [...texts(header), ...present(errors)];
}

export function readAdvice(message: Message): Content {
  const { segments } = message;
  const bgm = find(segments, 'BGM');
  const stated = FUNCTIONS.get(bgm?.code(3) ?? '') ?? NAMES.get(bgm?.qualifier ?? '');
  const verdict = stated ?? (find(segments, 'ERC') ? 'rejected' : 'received');
  const reasons = reasonsOf(segments).slice(0, MAX_PROBLEMS);
  const documents = findAll(segments, 'DOC').map((doc) => ({
    type: DOCUMENT_TYPES.get(doc.qualifier),
    number: message.reference(doc, 2),
  }));
  const named = documents.filter(({ number }) => number);
  // References under an error only locate it, unless the header has none.
  const cited = subjectsOf(message, sections(segments, 'ERC').header);
  const subjects = named.length > 0 ? named : cited.length > 0 ? cited : subjectsOf(message, segments);
  const heading = readHeading(message, segments, undefined, true);
  return {
    kind: 'advice',
    purpose: bgm?.code(3) === '6' ? 'original' : heading.purpose,
    orders: citedOrders(message, segments),
    advices: (subjects.length > 0 ? subjects : [{}]).map((subject) => ({ ...subject, verdict, reasons })),
  };
}
