import { codeList, explain, phrase } from '../edi/codes';
import type { Content } from '../edi/dialect';
import type { Message } from '../edi/message';
import { find, type Loop, type Segment, sections } from '../edi/segment';
import type { Receipt, Verdict } from '../model';
import { ELEMENT_ERRORS, GROUP_ERRORS, INTERCHANGE_NOTES, SEGMENT_ERRORS, SET_ERRORS } from './reasons';

const VERDICTS = codeList<Verdict>({
  accepted: 'A',
  'accepted-with-errors': 'E',
  'partly-rejected': 'P',
  rejected: 'R M W X',
});

function verdictOf(message: Message, segment: Segment, element: number): Verdict {
  message.demand('acknowledgment code', segment, element);
  return message.meaning(VERDICTS, 'acknowledgment code', segment, element) ?? 'received';
}

function reasonsIn(segment: Segment | undefined, first: number, words: Record<string, string>): string[] {
  const codes = [0, 1, 2, 3, 4].map((offset) => segment?.code(first + offset) ?? '');
  return codes.filter(Boolean).map((code) => explain(words, code.replace(/^0+(?=.)/, '')));
}

/** The notes on segments and elements. They leave out the copy of the bad value, which can be an account number. */
function notesOf(loop: Loop): string[] {
  let place = '';
  return loop.flatMap((note) => {
    if (note.tag === 'AK3' || note.tag === 'IK3') {
      place = note.at(2) ? `Segment ${note.at(2)} (${note.qualifier})` : `Segment ${note.qualifier}`;
      return phrase(': ', place, note.at(4) && explain(SEGMENT_ERRORS, note.code(4))) ?? [];
    }
    if (note.tag !== 'AK4' && note.tag !== 'IK4') return [];
    return `${phrase(', ', place, `element ${/^\d*/.exec(note.qualifier)?.[0]}`)}: ${explain(ELEMENT_ERRORS, note.code(3))}`;
  });
}

function setOf(message: Message, loop: Loop): Receipt['messages'] {
  const control = message.requiredKey("acknowledged set's control number", loop[0], 2);
  const trailer = loop.findLast(({ tag }) => tag === 'AK5' || tag === 'IK5');
  if (!trailer) message.reportMissing('AK5', 'An AK2 loop has no AK5 or IK5 segment to give its verdict.');
  if (!control || !trailer) return [];
  const reasons = [...reasonsIn(trailer, 2, SET_ERRORS), ...notesOf(loop)];
  return [{ type: message.key(loop[0], 1), control, verdict: verdictOf(message, trailer, 1), reasons }];
}

export function readGroupReceipt(message: Message): Content {
  message.require('AK1');
  const receipts = sections(message.segments, 'AK1').loops.map((group): Receipt => {
    const ak9 = find(group, 'AK9');
    if (!ak9) message.reportMissing('AK9', 'The AK9 segment, which gives the verdict, is missing.');
    const messages = sections(group, 'AK2', ['AK9']).loops.flatMap((loop) => setOf(message, loop));
    let verdict = ak9 ? verdictOf(message, ak9, 1) : 'received';
    // When the listed sets account for every rejection, the unlisted ones were accepted.
    const rejections = messages.filter((set) => set.verdict === 'rejected').length;
    const unlisted = Number(ak9?.at(3)) > messages.length;
    if (
      verdict === 'partly-rejected' &&
      unlisted &&
      rejections > 0 &&
      rejections === Number(ak9?.at(3)) - Number(ak9?.at(4))
    )
      verdict = 'accepted';
    return {
      groupCode: message.key(group[0], 1),
      groupControl: message.requiredKey("acknowledged group's control number", group[0], 2),
      verdict,
      reasons: reasonsIn(ak9, 5, GROUP_ERRORS),
      // A rejected group takes its sound sets with it.
      messages: verdict === 'rejected' ? messages.map((set) => ({ ...set, verdict })) : messages,
    };
  });
  return { kind: 'receipt', receipts };
}

export function readInterchangeReceipt(message: Message): Content {
  const ta1 = message.require('TA1');
  const note = ta1.code(5);
  const receipt: Receipt = {
    interchangeControl: message.requiredKey("acknowledged interchange's control number", ta1, 1),
    verdict: verdictOf(message, ta1, 4),
    reasons: Number(note) === 0 ? [] : [explain(INTERCHANGE_NOTES, note.padStart(3, '0'))],
    messages: [],
  };
  return { kind: 'receipt', receipts: [receipt] };
}
