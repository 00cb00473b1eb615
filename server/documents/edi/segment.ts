import type { Place } from './problems';
import { COMPONENT_END, ELEMENT_END, isTagCharacter, SEGMENT_END } from './tokenizer';

const TERMINATOR = String.fromCharCode(SEGMENT_END);

/** Valid tags are few, and one string for each makes comparing them cheap. */
const tags = new Map<number, string>();
export const INVALID_TAG = '?';

function tagOf(text: string, start: number, end: number): string {
  let code = 0;
  let at = start;
  for (; at < end && at < start + 3 && isTagCharacter(text.charCodeAt(at)); at++)
    code = code * 128 + text.charCodeAt(at);
  // An EDIFACT tag may carry nesting indicators as components.
  if (at - start < 2 || text.charCodeAt(at) > COMPONENT_END) return INVALID_TAG;
  let tag = tags.get(code);
  if (tag === undefined) {
    // A symbol's key is interned, like the literals that it is compared with.
    tag = Symbol.keyFor(Symbol.for(text.slice(start, at))) ?? INVALID_TAG;
    tags.set(code, tag);
  }
  return tag;
}

/** A view of one segment in canonical text. Values are cut out only when asked for; positions count from 1. */
export class Segment {
  readonly tag: string;
  private firstCode: string | undefined;
  /** The element that was last asked for, and where it starts: they are mostly read from left to right. */
  private element = 0;
  private elementStart: number;

  constructor(
    private readonly text: string,
    readonly start: number,
    readonly end: number,
    readonly position?: number,
  ) {
    this.tag = tagOf(text, start, end);
    this.elementStart = start;
  }

  /** The value, or undefined where it is absent or blank. */
  at(element: number, component = 1): string | undefined {
    const { text, end } = this;
    const onward = element >= this.element;
    let from = onward ? this.elementStart : this.start;
    for (let left = onward ? element - this.element : element; left > 0; from++) {
      if (from >= end) return undefined;
      if (text.charCodeAt(from) === ELEMENT_END) left--;
    }
    this.element = element;
    this.elementStart = from;
    for (let left = component - 1; left > 0; from++) {
      const code = text.charCodeAt(from);
      if (code === COMPONENT_END) left--;
      else if (code < COMPONENT_END) return undefined;
    }
    let to = from;
    while (text.charCodeAt(to) > COMPONENT_END) to++;
    if (to === from) return undefined;
    const value = text.slice(from, to);
    // The tokenizer trims ASCII blanks only, which leaves no-break spaces.
    return text.charCodeAt(from) < 0xa0 && text.charCodeAt(to - 1) < 0xa0 ? value : value.trim() || undefined;
  }

  /** The first element's code, by which segments are looked up again and again. */
  get qualifier(): string {
    this.firstCode ??= this.code(1);
    return this.firstCode;
  }

  /** A coded value, which is the same in either case. */
  code(element: number, component = 1): string {
    const value = this.at(element, component) ?? '';
    for (let at = 0; at < value.length; at++) if (value.charCodeAt(at) > 96) return value.toUpperCase();
    return value;
  }

  /** The number of elements, without the tag. */
  size(): number {
    let count = 0;
    for (let at = this.start; at < this.end; at++) if (this.text.charCodeAt(at) === ELEMENT_END) count++;
    return count;
  }

  /** The segment's canonical text with one element emptied. */
  without(element: number): string {
    const { text, start, end } = this;
    let from = start;
    for (let left = element; left > 0 && from < end; from++) if (text.charCodeAt(from) === ELEMENT_END) left--;
    let to = from;
    while (to < end && text.charCodeAt(to) !== ELEMENT_END) to++;
    if (to < end) return text.slice(start, from) + text.slice(to, end);
    while (text.charCodeAt(from - 1) === ELEMENT_END) from--;
    return text.slice(start, from);
  }

  /** An element's components from `first` to `last` as running text. */
  words(element: number, first: number, last: number): string | undefined {
    let words: string | undefined;
    for (let component = first; component <= last; component++) {
      const part = this.at(element, component);
      if (part) words = words ? `${words} ${part}` : part;
    }
    return words;
  }

  place(element?: number, component?: number): Place {
    return { segment: this.tag, position: this.position, element, component };
  }
}

export function segmentsOf(text: string): Segment[] {
  const segments: Segment[] = [];
  for (let start = 0, end = text.indexOf(TERMINATOR); end >= 0; end = text.indexOf(TERMINATOR, start)) {
    segments.push(new Segment(text, start, end, segments.length + 1));
    start = end + 1;
  }
  return segments;
}

/** The first segment with the tag; with qualifiers, the one whose first element comes earliest among them. */
export function find(segments: Segment[], tag: string, qualifiers?: readonly string[]): Segment | undefined {
  let best: Segment | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const segment of segments) {
    if (segment.tag !== tag) continue;
    const rank = qualifiers ? qualifiers.indexOf(segment.qualifier) : 0;
    if (rank === 0) return segment;
    if (rank > 0 && rank < bestRank) {
      best = segment;
      bestRank = rank;
    }
  }
  return best;
}

export function findAll(segments: Segment[], tag: string, qualifiers?: readonly string[]): Segment[] {
  return segments.filter((segment) => segment.tag === tag && (!qualifiers || qualifiers.includes(segment.qualifier)));
}

/** A segment and those that belong to it. */
export type Loop = [Segment, ...Segment[]];

export interface Sections {
  /** What comes before the first loop. */
  header: Segment[];
  loops: Loop[];
  /** What comes after the first loop and is in none. */
  rest: Segment[];
}

/** Cuts segments into the loops that `opener` starts. A loop lasts until the next one, or until one of `closers`. */
export function sections(segments: Segment[], opener: string, closers: readonly string[] = []): Sections {
  const result: Sections = { header: [], loops: [], rest: [] };
  let current = result.header;
  for (const segment of segments) {
    if (segment.tag === opener) {
      const loop: Loop = [segment];
      result.loops.push(loop);
      current = loop;
    } else {
      if (result.loops.length > 0 && closers.includes(segment.tag)) current = result.rest;
      current.push(segment);
    }
  }
  return result;
}
