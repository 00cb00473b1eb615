import type { Problem } from '../documents/model';

/** One segment, or one line of XML or of other text. */
export interface Row {
  text: string;
  /** A segment's position in its message, as problems and acknowledgments count it; or a line's number. */
  label?: number;
  /** How deep an XML element lies. */
  depth?: number;
}

/** Where a problem lies: a row, and the characters at fault in it. */
export interface Spot {
  row: number;
  from: number;
  to: number;
}

export interface Listing {
  syntax: 'edi' | 'xml' | 'text';
  /** The characters that part an EDI segment's values. */
  delimiters: string;
  rows: Row[];
  locate(problem: Problem): Spot | undefined;
}

export interface Fault extends Spot, Pick<Problem, 'severity' | 'message'> {
  /** Its index among the problems. */
  problem: number;
}

/** A page of a text, with its secrets masked. Rows count from 0. */
export interface Source extends Pick<Listing, 'syntax' | 'delimiters' | 'rows'> {
  first: number;
  total: number;
  page: number;
  pages: number;
  /** On all pages. */
  faults: Fault[];
}
