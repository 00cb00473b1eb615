import type { Address, Party } from '../model';
import type { Precedent, Stamp } from './types';

/** `back` goes to the precedent's sender, and `onward` to its receiver. */
export type Direction = 'back' | 'onward';

interface Route {
  sender: Address;
  receiver: Address;
  groupSender: string;
  groupReceiver: string;
}

export const UNKNOWN = 'UNKNOWN';
const ORDER_TYPES = ['850', 'ORDERS'];

const addressOf = (group: string | undefined, party: Party | undefined): Address => ({
  id: group ?? party?.identifiers[0] ?? UNKNOWN,
});

/** Where the precedent has no envelope, its group or its body names the parties. */
export function routeOf({ interchange, group, type, buyer, supplier }: Precedent, direction: Direction): Route {
  const [author, reader] = ORDER_TYPES.includes(type) ? [buyer, supplier] : [supplier, buyer];
  const from = interchange?.sender ?? addressOf(group?.sender, author);
  const to = interchange?.receiver ?? addressOf(group?.receiver, reader);
  const [groupFrom, groupTo] = [group?.sender ?? from.id, group?.receiver ?? to.id];
  return direction === 'onward'
    ? { sender: from, receiver: to, groupSender: groupFrom, groupReceiver: groupTo }
    : { sender: to, receiver: from, groupSender: groupTo, groupReceiver: groupFrom };
}

export const todayOf = ({ now }: Stamp): string => new Date(now).toISOString().slice(0, 10);

/** `CCYYMMDD` of a day or a moment. */
export const digitsOf = (day: string): string => day.slice(0, 10).replaceAll('-', '');

/** `HHMM` of a moment. */
export const timeOf = (moment: string): string => moment.slice(11, 16).replace(':', '');

export const clockOf = ({ now }: Stamp): string => timeOf(new Date(now).toISOString());

/** A GTIN or GLN: digits that end in their GS1 check digit. */
export function isGs1(id: string, ...lengths: number[]): boolean {
  if (!lengths.includes(id.length) || !/^\d+$/.test(id)) return false;
  return [...id].reverse().reduce((total, digit, at) => total + Number(digit) * (at % 2 ? 3 : 1), 0) % 10 === 0;
}
