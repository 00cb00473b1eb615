import type { Delimiters } from '../../model';
import { isOneByte, survives } from '../encodings';
import { delimiterPicker } from '../segments';
import type { Precedent } from '../types';

interface Syntax {
  identifier: string;
  version: string;
  charset: string;
}

const LEVEL_A = /^[A-Z0-9 .,\-()/='+:?!"%&*;<>]*$/;
const LEVEL_B = new RegExp(LEVEL_A, 'i');
/** The part of ISO 8859 for each identifier from UNOC on. */
const ISO_8859 = new Map(Object.entries({ C: 1, D: 2, E: 5, F: 7, G: 3, H: 4, I: 6, J: 8, K: 9, L: 15 }));
const USUAL: Delimiters = { component: ':', element: '+', release: '?', segment: "'" };

function charsetOf(identifier: string): string {
  if (identifier === 'UNOW' || identifier === 'UNOY') return 'utf-8';
  const part = ISO_8859.get(identifier.replace(/^UNO/, '')) ?? 1;
  return part === 1 ? 'latin1' : `iso-8859-${part}`;
}

function holds(identifier: string, value: string): boolean {
  if (!/^UNO[C-LWY]$/.test(identifier)) return (identifier === 'UNOA' ? LEVEL_A : LEVEL_B).test(value);
  return survives(value, charsetOf(identifier), identifier);
}

function syntaxVersionOf({ interchange }: Precedent): string {
  return /:([1-4])$/.exec(interchange?.version ?? '')?.[1] ?? '3';
}

/** The partner's syntax, or else the nearest that has every character, in a version that knows it. */
export function syntaxFor(precedent: Precedent, values: string[]): Syntax {
  const theirs = /^[A-Z]{4}/.exec(precedent.interchange?.version?.toUpperCase() ?? '')?.[0] ?? 'UNOC';
  const identifier = [theirs, 'UNOB', 'UNOC'].find((each) => values.every((value) => holds(each, value))) ?? 'UNOY';
  const earliest = identifier === theirs || identifier === 'UNOB' ? 1 : identifier === 'UNOC' ? 3 : 4;
  const version = String(Math.max(earliest, Number(syntaxVersionOf(precedent))));
  return { identifier, version, charset: charsetOf(identifier) };
}

/** The partner's delimiters. One who declares no release character is given one only when a value needs it. */
export function delimitersFor(precedent: Precedent, { version, charset }: Syntax, values: string[]): Delimiters {
  const theirs = precedent.interchange?.delimiters ?? USUAL;
  const pick = delimiterPicker(Object.values(theirs), (each) => isOneByte(each, charset));
  const separators = {
    component: pick(theirs.component),
    element: pick(theirs.element),
    segment: pick(theirs.segment),
  };
  const release = theirs.release && pick(theirs.release);
  const repetition = version === '4' ? pick(theirs.repetition ?? '*') : theirs.repetition && pick(theirs.repetition);
  const decimal = theirs.decimal ?? '.';
  const text = values.join('') + decimal;
  const needed = [...Object.values(separators), repetition].some((each) => each && text.includes(each));
  return { repetition, decimal, release: release ?? (needed ? pick('?') : undefined), ...separators };
}
