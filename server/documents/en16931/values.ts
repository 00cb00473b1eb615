import Big from 'big.js';
import { parseDay } from '../edi/dates';
import { MAX_NUMBER_LENGTH } from '../edi/limits';
import { decimalsOf } from '../edi/numbers';
import type { Day } from '../model';
import type { Term } from './invoice';

export const ZERO = new Big(0);
export const CENT = new Big('0.01');

export const isDecimal = (text: string): boolean =>
  text.length <= MAX_NUMBER_LENGTH && /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text);

export function numberOf(term: Term | undefined): Big | undefined {
  return term && isDecimal(term.text) ? new Big(term.text.replace('+', '')) : undefined;
}

export function sumOf(terms: (Term | undefined)[]): Big {
  return terms.reduce((sum, term) => sum.plus(numberOf(term) ?? ZERO), ZERO);
}

/** At least two decimals, and never rounded. */
export const money = (amount: Big): string => amount.toFixed(Math.max(2, decimalsOf(amount.toFixed())));

/** `2026-03-01` with or without a zone, or `20260301` with or without a time: the day as the sender wrote it. */
export function dayOf(term: Term | undefined): Day | undefined {
  const [, dashed, plain] = /^(?:(\d{4}-\d\d-\d\d)(?:Z|[+-]\d\d:\d\d)?|(\d{8})\d{0,6})$/.exec(term?.text ?? '') ?? [];
  return parseDay(dashed ?? plain ?? '');
}

/** A stated figure, for a sentence. */
export const shown = (term: Term | undefined): string =>
  term ? (isDecimal(term.text) ? term.text : 'not a number') : 'missing';
