// A file's text as the console shows it: masked, in rows, with each problem at its place.
import { decode, narrow } from '../documents/edi/charset';
import { maskSecrets } from '../documents/mask';
import type { Problem } from '../documents/model';
import { isXml } from '../documents/xml/text';
import { listSegments } from './edi';
import type { Listing, Source } from './types';
import { listElements } from './xml';

export const ROWS_A_PAGE = 400;
const LONGEST_ROW = 2000;
const MOST_FAULTS = 200;

function listingOf(masked: Buffer): Listing {
  const segments = !isXml(masked) && listSegments(masked);
  if (segments) return segments;
  const { text } = decode(masked);
  if (isXml(masked)) return listElements(text);
  const rows = text ? text.split(/\r\n?|\n/).map((line, index) => ({ text: line, label: index + 1 })) : [];
  return { syntax: 'text', delimiters: '', rows, locate: () => undefined };
}

/** Errors come first, so that a cut never hides one behind warnings. */
export function worstOf(problems: Problem[]): Problem[] {
  return problems.toSorted((one, other) => one.severity.localeCompare(other.severity)).slice(0, MOST_FAULTS);
}

/** The page asked for, or else the one with the problem asked for, or with the first error. */
export function sourceOf(bytes: Buffer, problems: Problem[], wanted: { page?: number; problem?: number } = {}): Source {
  const { syntax, delimiters, rows, locate } = listingOf(narrow(maskSecrets(bytes)));
  const faults = problems.flatMap((each, problem) => {
    const spot = locate(each);
    return spot ? { ...spot, problem, severity: each.severity, message: each.message } : [];
  });
  const shown =
    faults.find(({ problem }) => problem === wanted.problem) ?? faults.find(({ severity }) => severity === 'error');
  const pages = Math.max(1, Math.ceil(rows.length / ROWS_A_PAGE));
  const page = Math.min(wanted.page ?? Math.floor((shown?.row ?? 0) / ROWS_A_PAGE) + 1, pages);
  const first = (page - 1) * ROWS_A_PAGE;
  const cut = (text: string) => (text.length > LONGEST_ROW ? `${text.slice(0, LONGEST_ROW)}…` : text);
  return {
    syntax,
    delimiters,
    rows: rows.slice(first, first + ROWS_A_PAGE).map((row) => ({ ...row, text: cut(row.text) })),
    first,
    total: rows.length,
    page,
    pages,
    faults,
  };
}
