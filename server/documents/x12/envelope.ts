import { parseMoment } from '../edi/dates';
import type { Dialect, Opening } from '../edi/dialect';
import { addressOf, advance, boundedKey, DELIMITER, isPlain, spell, unwrapped } from '../edi/header';
import { Problems } from '../edi/problems';
import { isLineBreak, Tokenizer } from '../edi/tokenizer';

const ISA_LENGTH = 106;
const LONGEST_ISA = 400;
const ISA_START = new RegExp(`^ISA(${DELIMITER})[0-9 ]{0,2}\\1`);
/** ISA16 and the terminator. Senders do put a letter or a blank in ISA16. */
const ISA_END = new RegExp(`^(${DELIMITER}|[^]|$)(?: *(${DELIMITER}))?`);
const ONE_DELIMITER = new RegExp(`^${DELIMITER}$`);
/** The headers that can start a file without an ISA, each up to the last element that it must have. */
const BARE_START = new RegExp(
  `^(?:GS(${DELIMITER})[A-Z]{2}\\1(?:(?:(?!\\1).)*\\1){4}\\d+\\1[XT]\\1\\w+|ST(${DELIMITER})\\d{3}\\2[\\w.-]+(?:\\2\\w*)*) *(${DELIMITER})?`,
);

function openInterchange(dialect: Dialect, bytes: Buffer, at: number, element: string): Opening | undefined {
  const head = unwrapped(bytes, at, LONGEST_ISA);
  const fields = head.split(element, 16);
  const lastAt = fields.reduce((length, field) => length + field.length + element.length, 0);
  // An ISA that lacks elements would take the GS's for its own.
  if (fields.length < 16 || lastAt >= head.length || (fields[15] ?? '').trim().length > 1) return undefined;
  let [matched = '', component = '', segment] = ISA_END.exec(head.slice(lastAt)) ?? [];
  if (!segment || segment === element) {
    matched = component;
    const after = advance(bytes, at, lastAt + component.length);
    const breaks =
      isLineBreak(bytes[after]) || /^[ \t]*[\r\n]/.test(bytes.toString('latin1', after, after + LONGEST_ISA));
    // With neither a terminator nor a line break after it, the one character is the terminator and ISA16 is empty.
    [component, segment] = breaks || !ONE_DELIMITER.test(component) ? [component, '\n'] : ['', component];
  }

  const problems = new Problems();
  const raw = head.slice(0, lastAt);
  const plain = isPlain(raw);
  const value = (index: number) => {
    const field = fields[index] ?? '';
    return boundedKey((plain ? field : spell(field)).trim() || undefined, problems, { segment: 'ISA', element: index });
  };
  const control = value(13);
  if (control) problems.within = `interchange ${control}`;
  const length = (plain ? lastAt + spell(component).length : spell(raw + component).length) + 1;
  if (length !== ISA_LENGTH) {
    problems.report('isa-length', `The ISA segment has ${length} characters, not the fixed ${ISA_LENGTH}.`, {
      segment: 'ISA',
    });
  }
  const version = value(12);
  const repeats = (version ?? '') >= '00402' && ONE_DELIMITER.test(fields[11] ?? '');
  return {
    dialect,
    tokenizer: new Tokenizer(bytes, { element, segment, colon: component < ' ' ? component : undefined }),
    next: advance(bytes, at, lastAt + matched.length),
    interchange: {
      sender: addressOf(value(6), value(5), problems, { segment: 'ISA', element: 6 }),
      receiver: addressOf(value(8), value(7), problems, { segment: 'ISA', element: 8 }),
      control,
      preparedAt: parseMoment(value(9), value(10)),
      version,
      delimiters: {
        element: spell(element),
        component: ONE_DELIMITER.test(component) ? spell(component) : ':',
        segment: spell(segment),
        repetition: repeats ? spell(fields[11] ?? '') : undefined,
      },
    },
    enveloped: true,
    test: value(15)?.toUpperCase() === 'T',
    problems,
  };
}

function openBare(dialect: Dialect, bytes: Buffer, at: number): Opening | undefined {
  const [, ofGroup, ofSet, terminator] = BARE_START.exec(unwrapped(bytes, at, 120)) ?? [];
  const element = ofGroup ?? ofSet;
  if (!element) return undefined;
  // Without its line breaks, a header that ends in one runs on into the next segment.
  const [line = '', next = ''] = bytes.toString('latin1', at, at + 240).split(/\s*[\r\n]\s*/, 2);
  const alone = BARE_START.exec(line);
  const endsInBreak = alone?.[0] === line && !alone[3] && /^[A-Z][A-Z0-9]{1,2}$/.test(next.split(element, 1)[0] ?? '');
  const segment = endsInBreak || !terminator || terminator === element ? '\n' : terminator;
  return {
    dialect,
    tokenizer: new Tokenizer(bytes, { element, segment }),
    next: at,
    interchange: { delimiters: { element: spell(element), component: ':', segment: spell(segment) } },
    enveloped: false,
    test: false,
    problems: new Problems(),
  };
}

export function openX12(dialect: Dialect, bytes: Buffer, at: number): Opening | undefined {
  const letter = String.fromCharCode(bytes[at] ?? 0);
  if (letter === 'G' || letter === 'S') return openBare(dialect, bytes, at);
  const element = letter === 'I' ? ISA_START.exec(unwrapped(bytes, at, 16))?.[1] : undefined;
  return element ? openInterchange(dialect, bytes, at, element) : undefined;
}
