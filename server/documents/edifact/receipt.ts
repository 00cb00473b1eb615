import { codeList, explain, phrase, present } from '../edi/codes';
import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { type Loop, type Segment, sections } from '../edi/segment';
import type { Receipt, Verdict } from '../model';
import { SYNTAX_ERRORS } from './reasons';

/** Element 0083. Codes 2 and 3 acknowledge a level while reporting errors or rejections in or below it. */
const VERDICTS = codeList<Verdict>({
  accepted: '1 7',
  'accepted-with-errors': '2 3',
  rejected: '4 5 6',
  received: '8',
});

const errorAt = (segment: Segment, element: number, place?: string): string | undefined =>
  segment.at(element) && phrase(': ', place, explain(SYNTAX_ERRORS, segment.code(element)));

/** UCI, UCF and UCM each have an action, then an error code and the service segment at fault. */
function outcomeOf(message: Message, segment: Segment, element: number): { verdict: Verdict; reasons: string[] } {
  message.demand('action code', segment, element);
  const verdict = message.meaning(VERDICTS, 'action code', segment, element) ?? 'received';
  const reasons = present([
    errorAt(segment, element + 1, segment.at(element + 2) && `Segment ${segment.at(element + 2)}`),
  ]);
  return { verdict, reasons };
}

/** A UCD counts the segment's tag as position 1. */
function elementNamed(ucd: Segment): string | undefined {
  const position = Number(ucd.code(2));
  return position > 1 ? `element ${position - 1}` : undefined;
}

function messagesOf(message: Message, loops: Loop[]): Receipt['messages'] {
  return loops.flatMap((loop) => {
    const [ucm] = loop;
    const control = message.requiredKey("acknowledged message's reference", ucm, 1);
    const { verdict, reasons } = outcomeOf(message, ucm, 3);
    let place: string | undefined;
    for (const note of loop) {
      if (note.tag === 'UCS') place = `Segment ${note.qualifier}`;
      const reason =
        note.tag === 'UCS'
          ? errorAt(note, 2, place)
          : note.tag === 'UCD'
            ? errorAt(note, 1, phrase(', ', place, elementNamed(note)))
            : undefined;
      if (reason) reasons.push(reason);
    }
    const faulty = verdict === 'accepted' && reasons.length > 0;
    return control
      ? { type: message.key(ucm, 2), control, verdict: faulty ? 'accepted-with-errors' : verdict, reasons }
      : [];
  });
}

export function readReceipt(message: Message): Content {
  const uci = message.require('UCI');
  const interchangeControl = message.requiredKey("acknowledged interchange's reference", uci, 1);
  const { header, loops: groups } = sections(message.segments, 'UCF');
  const within = (segments: Segment[]) => messagesOf(message, sections(segments, 'UCM').loops);
  const receipts: Receipt[] = [
    { interchangeControl, ...outcomeOf(message, uci, 4), messages: within(header) },
    ...groups.map((group) => ({
      interchangeControl,
      groupControl: message.requiredKey("acknowledged group's reference", group[0], 1),
      ...outcomeOf(message, group[0], 4),
      messages: within(group),
    })),
  ];
  return { kind: 'receipt', receipts };
}
