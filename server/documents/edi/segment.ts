import { type Canonical, End, INVALID_TAG, shared } from './canonical';
import type { Place } from './problems';
import { isAmong, rankOf } from './short-codes';

/** A view of one segment in canonical text. Values are cut out only when asked for; positions count from 1. */
export class Segment {
  declare readonly tag: string;
  /** The number of elements, without the tag. */
  declare readonly size: number;
  declare readonly position: number | undefined;
  declare private readonly source: Canonical;
  /** The tag's place among the source's elements. */
  declare private readonly first: number;
  declare private firstCode: string | undefined;

  // The fields are only declared, since defining each before it is assigned is slow.
  constructor(source: Canonical, tag: string, first: number, size: number, position: number | undefined) {
    this.tag = tag;
    this.size = size;
    this.position = position;
    this.source = source;
    this.first = first;
    this.firstCode = undefined;
  }

  /** The value, or undefined where it is absent or blank. */
  at(element: number, component = 1): string | undefined {
    return element > this.size ? undefined : this.source.textAt(this.first + element, component);
  }

  /** The value, if it is a number as the model writes them. */
  plainNumber(element: number, component = 1): string | undefined {
    return element > this.size ? undefined : this.source.plainNumberAt(this.first + element, component);
  }

  /** The first element's code, by which segments are looked up again and again. */
  get qualifier(): string {
    this.firstCode ??= this.code(1);
    return this.firstCode;
  }

  /** A coded value, which is the same in either case. */
  code(element: number, component = 1): string {
    return element > this.size ? '' : this.source.codeAt(this.first + element, component);
  }

  /** Where the segment starts in the text, and where its terminator is. */
  get start(): number {
    return this.startOf(0);
  }

  get end(): number {
    return this.startOf(this.size + 1) - 1;
  }

  /** What must be cut out of the text to empty one element. */
  extentOf(element: number): [from: number, to: number] {
    if (element > this.size) return [this.end, this.end];
    let from = this.startOf(element);
    if (element === this.size) while (this.source.text.charCodeAt(from - 1) === End.Element) from--;
    return [from, this.startOf(element + 1) - 1];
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

  private startOf(element: number): number {
    return this.source.startOf(this.first + element);
  }
}

/** Stands in for a segment that is missing, and has no values. */
export const ABSENT = new Segment(shared, INVALID_TAG, 0, 0, undefined);

function segmentAt(source: Canonical, index: number, position: number | undefined): Segment {
  const first = source.firstElementOf(index);
  return new Segment(source, source.tagAt(first), first, source.firstElementOf(index + 1) - first - 1, position);
}

export const firstSegmentOf = (source: Canonical): Segment =>
  source.segmentCount > 0 ? segmentAt(source, 0, undefined) : ABSENT;

export function segmentsOf(source: Canonical): Segment[] {
  const segments: Segment[] = [];
  for (let index = 0; index < source.segmentCount; index++) segments.push(segmentAt(source, index, index + 1));
  return segments;
}

/** The first segment with the tag; with qualifiers, the one whose first element comes earliest among them. */
export function find(segments: Segment[], tag: string, qualifiers?: readonly string[]): Segment | undefined {
  for (let index = 0; index < segments.length; index++) {
    const segment = segments[index] as Segment;
    if (segment.tag === tag) return qualifiers ? bestFrom(segments, index, tag, qualifiers) : segment;
  }
  return undefined;
}

function bestFrom(segments: Segment[], from: number, tag: string, qualifiers: readonly string[]): Segment | undefined {
  let best: Segment | undefined;
  let bestRank = qualifiers.length;
  for (let index = from; index < segments.length && bestRank > 0; index++) {
    const segment = segments[index] as Segment;
    const rank = segment.tag === tag ? rankOf(segment.qualifier, qualifiers) : -1;
    if (rank >= 0 && rank < bestRank) {
      best = segment;
      bestRank = rank;
    }
  }
  return best;
}

export function findLast(segments: Segment[], tag: string): Segment | undefined {
  for (let index = segments.length - 1; index >= 0; index--) if (segments[index]?.tag === tag) return segments[index];
  return undefined;
}

export function findAll(segments: Segment[], tag: string, qualifiers?: readonly string[]): Segment[] {
  return segments.filter((segment) => segment.tag === tag && (!qualifiers || isAmong(segment.qualifier, qualifiers)));
}

/** A segment and those that belong to it. */
export type Loop = [Segment, ...Segment[]];

/** The first loop of those that `opener` starts whose first segment is the one wanted. */
export function loopOf(segments: Segment[], opener: string, wanted: (first: Segment) => unknown): Loop | undefined {
  const start = segments.findIndex((segment) => segment.tag === opener && wanted(segment));
  if (start < 0) return undefined;
  let end = start + 1;
  while (end < segments.length && segments[end]?.tag !== opener) end++;
  return segments.slice(start, end) as Loop;
}

export interface Sections {
  /** What comes before the first loop. */
  header: Segment[];
  loops: Loop[];
  /** What comes after the first loop and is in none. */
  rest: Segment[];
}

/** Cuts segments into the loops that `opener` starts. A loop lasts until the next one, or until one of `closers`. */
export function sections(segments: Segment[], opener: string, closers: readonly string[] = []): Sections {
  let at = 0;
  while (at < segments.length && segments[at]?.tag !== opener) at++;
  const result: Sections = { header: at < segments.length ? segments.slice(0, at) : segments, loops: [], rest: [] };
  while (at < segments.length) {
    const start = at++;
    const segment = segments[start] as Segment;
    if (segment.tag !== opener) {
      result.rest.push(segment);
      continue;
    }
    for (; at < segments.length; at++) {
      const { tag } = segments[at] as Segment;
      if (tag === opener || isAmong(tag, closers)) break;
    }
    result.loops.push(at === start + 1 ? [segment] : (segments.slice(start, at) as Loop));
  }
  return result;
}
