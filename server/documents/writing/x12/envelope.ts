import type { Address, Day, Delimiters } from '../../model';
import { isOneByte, survives } from '../encodings';
import { clockOf, type Direction, digitsOf, routeOf, todayOf } from '../route';
import { delimiterPicker, render, type Segment, valuesOf } from '../segments';
import type { Precedent, Stamp, Written } from '../types';

export interface TransactionSet {
  type: string;
  /** ST03. */
  guide?: string;
  body: Segment[];
}

interface FunctionalGroup {
  code: string;
  /** The document whose group's parties and version this one takes over. */
  precedent: Precedent;
  sets: TransactionSet[];
}

const USUAL: Delimiters = { element: '*', component: '>', segment: '~' };
const LARGEST_CONTROL = 999_999_999;
/** Further groups of one interchange need numbers of their own, far from those of the next interchanges. */
const GROUP_STRIDE = 10_000;

const wrapped = (control: number): string => String(((control - 1) % LARGEST_CONTROL) + 1);

export function versionOf({ group, interchange }: Precedent): string {
  return group?.version ?? (/^\d{5}$/.test(interchange?.version ?? '') ? `${interchange?.version}0` : '004010');
}

/** Dates have had their century since version 4010. */
export const dateIn = (precedent: Precedent, day: Day | undefined): string | undefined =>
  day && digitsOf(day).slice(/^00[1-3]/.test(versionOf(precedent)) ? 2 : 0);

function groupSegments(group: FunctionalGroup, direction: Direction, stamp: Stamp, index: number): Segment[] {
  const { code, precedent, sets } = group;
  const { groupSender, groupReceiver } = routeOf(precedent, direction);
  const control = wrapped(stamp.control + index * GROUP_STRIDE);
  const version = sets[0]?.guide ?? versionOf(precedent);
  return [
    ['GS', code, groupSender, groupReceiver, dateIn(precedent, todayOf(stamp)), clockOf(stamp), control, 'X', version],
    ...sets.flatMap(({ type, guide, body }, at): Segment[] => {
      const number = String(at + 1).padStart(4, '0');
      return [['ST', type, number, guide], ...body, ['SE', String(body.length + 2), number]];
    }),
    ['GE', String(sets.length), control],
  ];
}

const fixed = (value: string, width: number): string => value.padEnd(width).slice(0, width);

const partyOf = ({ id, qualifier = 'ZZ' }: Address): string[] => [fixed(qualifier, 2), fixed(id, 15)];

/** `lone` are TA1 segments, which come before any group. */
export function writeInterchange(
  precedent: Precedent,
  direction: Direction,
  stamp: Stamp,
  groups: FunctionalGroup[],
  lone: Segment[] = [],
): Written {
  const { sender, receiver } = routeOf(precedent, direction);
  const { version: stated = '', delimiters: theirs = USUAL } = precedent.interchange ?? {};
  const version = [stated, versionOf(precedent).slice(0, 5)].find((each) => /^\d{5}$/.test(each)) ?? '00401';
  const control = wrapped(stamp.control).padStart(9, '0');
  const parties = [...partyOf(sender), ...partyOf(receiver)];
  const rest: Segment[] = [
    ...lone,
    ...groups.flatMap((group, index) => groupSegments(group, direction, stamp, index)),
    ['IEA', String(groups.length), control],
  ];

  const { keys, all } = valuesOf([['ISA', ...parties], ...rest]);
  const charset = all.every((value) => survives(value, 'windows-1252')) ? 'windows-1252' : 'utf-8';
  const inKeys = keys.join('');
  const pick = delimiterPicker(Object.values(theirs), (each) => isOneByte(each, charset) && !inKeys.includes(each));
  const delimiters: Delimiters = {
    element: pick(theirs.element),
    segment: pick(theirs.segment),
    component: pick(theirs.component),
    repetition: version >= '00402' ? pick(theirs.repetition ?? '^') : undefined,
  };
  const noSecret = ['00', fixed('', 10)];
  const moment = [digitsOf(todayOf(stamp)).slice(2), clockOf(stamp)];
  const usage = precedent.test ? 'T' : 'P';
  // ISA11 and ISA16 are delimiters themselves, so they go past the builder.
  const start = render([['ISA', ...noSecret, ...noSecret, ...parties, ...moment]], { ...delimiters, segment: '' });
  const isa = [start, delimiters.repetition ?? 'U', version, control, '0', usage, delimiters.component];
  return {
    type: groups[0]?.sets[0]?.type ?? 'TA1',
    content: isa.join(delimiters.element) + delimiters.segment + render(rest, delimiters),
    charset,
  };
}
