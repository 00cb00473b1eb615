import type { BusinessDocument, Delimiters, DocumentBody, Group, Interchange } from '../model';
import type { Heading, Message } from './message';
import type { Problems } from './problems';
import type { Segment } from './segment';
import type { Tokenizer } from './tokenizer';

/** One level of the envelope. */
export interface Level {
  /** What the standard calls it. */
  name: string;
  header: string;
  trailer: string;
}

/** What a mapping reads from a message's body, besides what it puts in the message's `heading`. */
export type Content = DocumentBody & Partial<Heading & Pick<BusinessDocument, 'orders' | 'total' | 'lines'>>;
export type Mapping = (message: Message) => Content;

/** The start of an interchange, or of a run of groups or messages that came without one. */
export interface Opening {
  dialect: Dialect;
  tokenizer: Tokenizer;
  /** Where the first segment after the interchange's header starts. */
  next: number;
  /** Without an envelope, it holds the delimiters alone. */
  interchange: Interchange & { delimiters: Delimiters };
  enveloped: boolean;
  test: boolean;
  /** The declared character set. */
  charset?: string;
  problems: Problems;
}

/** All that sets X12 apart from EDIFACT, above the tokenizer. */
export interface Dialect {
  standard: 'x12' | 'edifact';
  interchange: Level;
  group: Level;
  message: Level;
  /** A segment that is a document by itself, outside any group. */
  loneSegment?: string;
  groupsRequired: boolean;
  /** Delimiters that stay in the text, with the spelling that the digest gives them. */
  usualDelimiters: { component?: string; repetition: string };
  /** Reads the header at `at`, if there is one. */
  open(bytes: Buffer, at: number): Opening | undefined;
  readGroup(header: Segment, problems: Problems): Group;
  identify(header: Segment, group?: Group): { type?: string; control?: string; version?: string };
  mappings: ReadonlyMap<string, Mapping>;
}
