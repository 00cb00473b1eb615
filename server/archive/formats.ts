// What the archive holds, as docs/archive.md describes it. Objects outlive releases: add fields, and change none.
import { hash } from 'node:crypto';
import type { Identity, Link } from '../store/chain';
import type { Erasure } from '../store/erasures';
import type { Place } from './vaults/vault';

export const HISTORY_FORMAT = 'edicycle-history/1';
export const SEAL_FORMAT = 'edicycle-seal/1';
export const REMOVAL_FORMAT = 'edicycle-removal/1';
export const ERASURE_FORMAT = 'edicycle-erasure/1';
export const EXPORT_FORMAT = 'edicycle-export/1';

export interface ArchivedObject extends Place {
  /** A file's id, or a cycle's. */
  subject: string;
  /** The length of a history; 0 for an original. */
  seq: number;
  /** The invoice's number; for a file, its first invoice's. */
  key: string;
  vault: string;
  sha256: string;
  /** No removal before this instant is excused. */
  retainUntil: number;
}

interface PartyRecord {
  /** It outlasts a change of identifier, and ends with a merge. */
  id: number;
  identifier: string;
  name: string | null;
  aliases: string[];
}

export interface HistoryFile {
  format: typeof HISTORY_FORMAT;
  cycle: Identity & { buyer: PartyRecord | null; supplier: PartyRecord | null; state: string; head: string };
  originals: (Pick<ArchivedObject, 'vault' | 'name' | 'version' | 'sha256'> & { fileName: string | null })[];
  history: (Omit<Link, 'cycleId'> & { actor: string | null; hash: string })[];
}

export interface Head {
  cycle: string;
  key: string;
  seq: number;
  hash: string;
  /** An inbound invoice's day of receipt, so that an export cannot leave it out. */
  day: string | null;
  /** The end of an invoice's legal retention, as it stood when it was sealed. */
  retainUntil: number | null;
}

export interface Seal {
  format: typeof SEAL_FORMAT;
  number: number;
  sealedAt: string;
  /** The digest of the seal before. */
  previous: string | null;
  heads: Head[];
  objects: ArchivedObject[];
}

export interface Removal {
  format: typeof REMOVAL_FORMAT;
  removedAt: string;
  /** Ids of cycles, or of files. */
  subjects: string[];
}

export interface ErasureRecord {
  format: typeof ERASURE_FORMAT;
  erasedAt: string;
  cycle: string;
  erasures: Erasure[];
}

export interface Manifest {
  format: typeof EXPORT_FORMAT;
  from: string;
  to: string;
  exportedAt: string;
  invoices: number;
  /** The digest of SHA256SUMS. */
  sums: string;
}

export const EXPORT_FILES = { manifest: 'manifest.json', sums: 'SHA256SUMS', index: 'index.csv' };

export const digestOf = (bytes: Buffer): string => hash('sha256', bytes);

export const encode = (value: HistoryFile | Seal | Removal | ErasureRecord | Manifest): Buffer =>
  Buffer.from(`${JSON.stringify(value)}\n`);

/** Nothing if the bytes are not of that format. */
export function decode<File extends { format: string }>(bytes: Buffer, format: File['format']): File | undefined {
  try {
    const file: File = JSON.parse(bytes.toString());
    return file.format === format ? file : undefined;
  } catch {
    return undefined;
  }
}

export const SEAL_NAMES = 'seals/0';
export const sealName = (number: number): string => `seals/${String(number).padStart(10, '0')}.json`;
export const sealNumber = (name: string): number => Number(/^seals\/(\d{10})\.json$/.exec(name)?.[1]);

/** Originals and histories are filed under their day of receipt. */
export const dayInName = (name: string): string => name.split('/')[1] ?? '';
