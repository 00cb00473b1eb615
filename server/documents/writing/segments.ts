import type { Decimal, Delimiters } from '../model';
import { remembered } from '../xml/remembered';

/** A plain string is a key or a code, which is never changed. Free text and numbers say so. */
export type Value = string | { text: string } | { number: Decimal } | undefined;
export type Element = Value | Value[];
export type Segment = [tag: string, ...elements: Element[]];

const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/gu;
/** Control characters come last: no value holds one, so there are always enough. */
const SPARE_DELIMITERS = [..."*~>^|:+'?!<\\@#$%&;=\x1c\x1d\x1e\x1f"];

export const printable = (value: string): string => value.replace(UNPRINTABLE, ' ');

export const decimal = (number: Decimal | undefined): Value => (number === undefined ? undefined : { number });

/** Free text in at most `count` pieces of `width` characters, broken between words. What does not fit is cut. */
export function pieces(text: string | undefined, width: number, count: number): { text: string }[] {
  const line = printable(text ?? '').replace(/\s+/g, ' ');
  const piece = new RegExp(`\\S(?:.{0,${width - 1}}(?= |$)|.{${width - 1}})`, 'gu');
  const found: { text: string }[] = [];
  for (const [match] of line.matchAll(piece)) if (found.push({ text: match.trim() }) === count) break;
  return found;
}

export const cut = (text: string | undefined, width: number): Value => pieces(text, width, 1)[0];

/** The segment, if the value that it exists for is there. */
export const given = (value: unknown, segment: Segment): Segment[] => (value ? [segment] : []);

/** The distinct values of the segments: those that must stay as they are, and all. */
export function valuesOf(segments: Segment[]): { keys: string[]; all: string[] } {
  const keys = new Set<string>();
  const texts = new Set<string>();
  const note = (value: Element): void => {
    if (typeof value === 'string') keys.add(printable(value));
    else if (Array.isArray(value)) value.forEach(note);
    else if (value && 'number' in value) keys.add(value.number);
    else if (value) texts.add(value.text);
  };
  for (const segment of segments) segment.forEach(note);
  return { keys: [...keys], all: [...keys, ...texts] };
}

/** Hands out the wanted delimiters, and a spare one for each that is unusable or already given out. */
export function delimiterPicker(wanted: (string | undefined)[], usable: (delimiter: string) => boolean) {
  const taken = new Set<string>();
  return (preferred: string): string => {
    const isFree = (each: string) => !taken.has(each) && usable(each);
    const spare = () =>
      SPARE_DELIMITERS.find((each) => !wanted.includes(each) && isFree(each)) ?? SPARE_DELIMITERS.find(isFree);
    const delimiter = isFree(preferred) ? preferred : spare();
    if (!delimiter) throw new Error('No character is left to serve as a delimiter.');
    taken.add(delimiter);
    return delimiter;
  };
}

function joined(parts: string[], separator: string): string {
  return parts.slice(0, parts.findLastIndex(Boolean) + 1).join(separator);
}

const anyOf = remembered(
  (characters: string) =>
    new RegExp(`[${[...characters].map((each) => `\\u{${each.codePointAt(0)?.toString(16)}}`).join('')}]`, 'gu'),
);

/** Without a release character, the caller has chosen delimiters that no key holds, and free text loses them. */
export function render(segments: Segment[], delimiters: Delimiters): string {
  const { element, component, segment, repetition, release, decimal: mark = '.' } = delimiters;
  const special = anyOf([element, component, segment, repetition, release].join(''));
  const released = (text: string) => (release ? text.replace(special, (found) => release + found) : text);
  const spell = (value: Value): string => {
    if (value === undefined) return '';
    if (typeof value === 'string') return released(printable(value));
    if ('number' in value) return released(value.number.replace('.', mark));
    return release ? released(value.text) : value.text.replace(special, ' ').trim() || 'NA';
  };
  const spellElement = (each: Element) => (Array.isArray(each) ? joined(each.map(spell), component) : spell(each));
  return segments.map((elements) => joined(elements.map(spellElement), element) + segment).join('');
}
