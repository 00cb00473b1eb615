import type { Syntax } from '../edi/byte-kinds';
import { phrase } from '../edi/codes';
import { parseMoment } from '../edi/dates';
import type { Dialect, Opening } from '../edi/dialect';
import { addressOf, advance, DELIMITER, keyAt, readSegment, spell, unwrapped } from '../edi/header';
import { Problems } from '../edi/problems';
import { Tokenizer } from '../edi/tokenizer';
import type { Delimiters } from '../model';

const HEAD_LENGTH = 80;
const LONGEST_UNB = 2048;
/** Component, element, decimal, release, repetition, terminator. A missing terminator is a line break. */
const UNA = new RegExp(
  `^UNA(${DELIMITER})(${DELIMITER})([.,]| )(${DELIMITER}| )??(${DELIMITER}| )??(${DELIMITER})?[ \\t]*(?=UN[BGH]\\2)`,
);
const FULL_UNA = new RegExp(
  `^UNA(${DELIMITER})(${DELIMITER})(.)(${DELIMITER}| )(${DELIMITER}| )(${DELIMITER})?[ \\t]*(?=UN[BGH]\\2)`,
);
const UNB = new RegExp(`^UNB(${DELIMITER})[A-Za-z]{4}(${DELIMITER})`);
const BARE_START = /^UN(?:H\+[^+']{0,35}\+[A-Z]{6}[:']|G\+[A-Z]{6}\+)/;

interface Service extends Syntax {
  component: string;
  decimal?: string;
  repetition?: string;
  /** The length of the UNA segment. */
  length: number;
}

const unlessBlank = (character: string | undefined) => (character === ' ' ? undefined : character);

function declaredService(head: string): Service | undefined {
  const [matched, component, element, decimal, release, repetition, segment = '\n'] =
    FULL_UNA.exec(head) ?? UNA.exec(head) ?? [];
  if (!matched || !component || !element) return undefined;
  // An editor that trims or collapses blanks leaves the terminator where the blank repetition separator was.
  const shifted = segment === '\n' && repetition === "'";
  return {
    component,
    element,
    decimal: decimal === ',' ? ',' : '.',
    release: unlessBlank(release),
    repetition: shifted ? undefined : unlessBlank(repetition),
    segment: shifted ? "'" : segment,
    length: matched.length,
  };
}

/** Without a UNA: the usual characters, or the control characters of level B. */
function impliedService(bytes: Buffer, at: number, head: string): Service | undefined {
  const [, element = '+', second] = UNB.exec(head) ?? [];
  if (!second && !BARE_START.test(head)) return undefined;
  if (element === '\x1d') return { element, component: '\x1f', segment: '\x1c', length: 0 };
  const start = bytes.toString('latin1', at, at + LONGEST_UNB);
  const lineByLine =
    /^[^'\r\n]+[\r\n]\s*[A-Z]{3}\+[^'\r\n]*[\r\n]\s*[A-Z]{3}\+/.test(start) &&
    !/'\s*[A-Z]{3}\+/.test(start.slice(0, 400));
  const component = second && second !== element ? second : ':';
  return { element, component, release: '?', segment: lineByLine ? '\n' : "'", length: 0 };
}

export function openEdifact(dialect: Dialect, bytes: Buffer, at: number): Opening | undefined {
  if (bytes[at] !== 0x55) return undefined;
  const head = unwrapped(bytes, at, HEAD_LENGTH);
  const service = head.startsWith('UNA') ? declaredService(head) : impliedService(bytes, at, head);
  if (!service) return undefined;
  const tokenizer = new Tokenizer(bytes, service);
  const start = tokenizer.segmentStart(advance(bytes, at, service.length));
  const delimiters: Delimiters = {
    element: spell(service.element),
    component: spell(service.component),
    segment: spell(service.segment),
    repetition: service.repetition && spell(service.repetition),
    release: service.release && spell(service.release),
    decimal: service.decimal,
  };
  const problems = new Problems();
  if (!head.startsWith('UNB', service.length)) {
    return { dialect, tokenizer, next: start, interchange: { delimiters }, enveloped: false, test: false, problems };
  }

  const next = tokenizer.segmentEnd(start, LONGEST_UNB);
  const charset = head
    .slice(service.length + 3 + service.element.length)
    .slice(0, 4)
    .toUpperCase();
  const unb = readSegment(tokenizer, start, next, charset);
  const key = (element: number, component?: number) => keyAt(unb, problems, element, component);
  const control = key(5);
  if (control) problems.within = `interchange ${control}`;
  return {
    dialect,
    tokenizer,
    next,
    interchange: {
      sender: addressOf(key(2), key(2, 2), problems, unb.place(2)),
      receiver: addressOf(key(3), key(3, 2), problems, unb.place(3)),
      control,
      preparedAt: parseMoment(unb.at(4, 1), unb.at(4, 2)),
      version: phrase(':', key(1), key(1, 2)),
      delimiters,
    },
    enveloped: true,
    test: unb.at(11) === '1',
    charset: /^[A-Z]{4}$/.test(charset) ? charset : undefined,
    problems,
  };
}
