// How one number may have been written for another. A term is a number as `searchTerm` gives it.
import { searchTerm } from '../store/references';
import type { Phrase } from '../words';

/** Likeliest first. */
export const RESEMBLANCES = {
  punctuation: ['The same number but for case or punctuation', 'Le même numéro, à la casse ou à la ponctuation près'],
  'leading-zeros': ['The same number but for leading zeros', 'Le même numéro, aux zéros initiaux près'],
  prefix: ['The same number but for a prefix', 'Le même numéro, à un préfixe près'],
  transposed: ['Two characters of the number are swapped', 'Deux caractères du numéro sont intervertis'],
  typo: ['One character of the number differs', 'Un caractère du numéro diffère'],
} satisfies Record<string, Phrase>;
export type Resemblance = keyof typeof RESEMBLANCES;

const DIGITS = [...'0123456789'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** X12 allows an order number 22 characters, and EDIFACT 35. */
const LONGEST_NUMBER = 35;
const MOST_ZEROS = 12;
/** In a shorter number, one other character makes another number, and not a slip. */
const SHORTEST_SLIP = 3;
/** Fewer digits end too many numbers to mean anything. */
export const SHORTEST_CORE = 5;

const withoutZeros = (text: string): string => searchTerm(text.replace(/(?<!\d)0+(?=\d)/g, ''));
const withoutPrefix = (term: string): string => withoutZeros(term.replace(/^\D+(?=\d)/, ''));

/** The digits with which a term ends, less their leading zeros. */
export const finalDigits = (term: string): string => /[1-9]\d*$/.exec(term)?.[0] ?? '';

function* swaps(term: string): Generator<string> {
  for (let at = 1; at < term.length; at++) yield term.slice(0, at - 1) + term[at] + term[at - 1] + term.slice(at + 1);
}

/** All at an edit distance of one. In a run of digits, only O and I are taken for mistyped letters. */
function* slips(term: string): Generator<string> {
  for (let at = 0; at <= term.length; at++) {
    const [before, rest, after] = [term.slice(0, at), term.slice(at), term.slice(at + 1)];
    const letters = /\D/.test(term.slice(Math.max(0, at - 1), at + 1)) ? LETTERS : ['O', 'I'];
    yield before + after;
    for (const character of [...DIGITS, ...letters]) yield* [before + character + rest, before + character + after];
  }
}

function* paddings(term: string): Generator<string> {
  for (const { index, 0: run } of term.matchAll(/\d+/g)) {
    const [before, rest] = [term.slice(0, index), run.replace(/^0+(?=.)/, '') + term.slice(index + run.length)];
    for (let zeros = 0; zeros <= MOST_ZEROS; zeros++) yield before + '0'.repeat(zeros) + rest;
  }
}

/** The term itself, and those that it may have been written for. */
export function nearTerms(term: string): string[] {
  if (term.length > LONGEST_NUMBER) return [term];
  const mistyped = term.length < SHORTEST_SLIP ? [] : [...swaps(term), ...slips(term)];
  const bare = withoutPrefix(term);
  return [...new Set([term, ...paddings(term), ...paddings(bare), `PO${term}`, ...mistyped])];
}

export function likenessOf(cited: string, number: string): Resemblance | undefined {
  const [a, b] = [searchTerm(cited), searchTerm(number)];
  if (a === b) return 'punctuation';
  if (withoutZeros(cited) === withoutZeros(number) || withoutZeros(a) === withoutZeros(b)) return 'leading-zeros';
  if (withoutPrefix(a) === withoutZeros(b) || withoutZeros(a) === withoutPrefix(b)) return 'prefix';
  if (a.length < SHORTEST_SLIP) return undefined;
  if (a.length >= SHORTEST_CORE && b.endsWith(a) && b.length > a.length + 1) return 'prefix';
  let at = 0;
  while (a[at] === b[at]) at++;
  const endAlike = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  if (a[at] === b[at + 1] && a[at + 1] === b[at] && endAlike(2, 2)) return 'transposed';
  if (endAlike(1, 1) || endAlike(1, 0) || endAlike(0, 1)) return 'typo';
}
