// How the versions of one document are ordered, for every process alike.
import type { BusinessDocument, Purpose } from '../documents/model';

export interface Version {
  /** Absent for an original. */
  purpose?: Exclude<Purpose, 'original' | 'copy'>;
  sequence?: string;
  /** The document's date, then its envelope's time, as text that sorts. */
  stamp?: string;
}

export function versionOf(document: BusinessDocument): Version {
  const { purpose, sequence, date, group, interchange } = document;
  const preparedAt = group?.preparedAt ?? interchange?.preparedAt ?? '';
  const corrects = document.kind === 'invoice' && document.nature === 'corrected';
  const revising = corrects ? 'replace' : undefined;
  return {
    purpose: purpose === 'original' || purpose === 'copy' ? revising : purpose,
    sequence,
    stamp: `${date ?? preparedAt.slice(0, 10)} ${preparedAt}`,
  };
}

export const compareText = (a = '', b = ''): number => (a < b ? -1 : Number(a > b));

/** By sequence, as a number and with none first, and then by date. */
const compareRevisions = (a: Version, b: Version): number =>
  compareText(a.sequence?.padStart(20, '0'), b.sequence?.padStart(20, '0')) || compareText(a.stamp, b.stamp);

/** A revision comes after an original. Zero is a tie: two originals, or two revisions of one sequence and date. */
export function compareVersions(a: Version, b: Version): number {
  return a.purpose && b.purpose ? compareRevisions(a, b) : Number(Boolean(a.purpose)) - Number(Boolean(b.purpose));
}
