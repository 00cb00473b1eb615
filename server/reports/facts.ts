// A fact is one thing that a report counts of one cycle, packed in a bigint. The roll-ups add up the facts and the
// lists look for them, so a figure and its list cannot differ. `report_keys` in the migrations knows this layout.

export const KIND = {
  /** It ended some days of a block in the state. Subject: the block. Detail: `first * BLOCK_DAYS + last`. */
  passed: 0,
  /** It is in the state. Subject: the block in which it entered. Detail: the day in that block. */
  standing: 1,
  /** Subject: the month in which it last left the state. Detail: its time there, by `packSeconds`. */
  stayed: 2,
  /** On time, or not rejected. Subject: the party. Detail: `month * TENTHS + tenths`. */
  good: 3,
  /** Late, or rejected. As `good`. */
  bad: 4,
  /** Subject: the quarter of an hour of its deadline, or `OVERDUE`. */
  due: 5,
} as const;

export type Kind = (typeof KIND)[keyof typeof KIND];

export const BLOCK_DAYS = 16;
export const OVERDUE = 0;
export const LARGEST_DETAIL = 0xffff;

export const TENTHS = 16;
export const LATE = 10;
/** In place of the tenths, where it is no step that is judged but a whole cycle. */
export const UNTIMED = 15;

interface Fact {
  kind: number;
  stateId: number;
  subject: number;
  detail: number;
}

/** The fact without its detail, as the index has it. */
export const keyOf = (kind: Kind, stateId: number, subject: number): number =>
  (kind * 2 ** 16 + stateId) * 2 ** 28 + subject;

export const pack = (kind: Kind, stateId: number, subject: number, detail = 0): bigint =>
  (BigInt(keyOf(kind, stateId, subject)) << 16n) + BigInt(detail);

export function unpack(packed: string): Fact {
  const fact = BigInt(packed);
  const key = Number(fact >> 16n);
  return {
    kind: Math.floor(key / 2 ** 44),
    stateId: Math.floor(key / 2 ** 28) % 2 ** 16,
    subject: key % 2 ** 28,
    detail: Number(fact & 0xffffn),
  };
}

/** Seconds up to two minutes, minutes up to two hours, hours up to two days, tenths of a day up to ten, then days. */
const UNITS = [
  { from: 0, size: 1 },
  { from: 120, size: 60 },
  { from: 7200, size: 3600 },
  { from: 172_800, size: 8640 },
  { from: 864_000, size: 86_400 },
];
const UNIT_SPAN = 8192;

/** Rounds down to the precision that people read, and keeps the order: so percentiles are exact at that precision. */
export function packSeconds(seconds: number): number {
  const unit = UNITS.findLastIndex(({ from }) => seconds >= from);
  return unit * UNIT_SPAN + Math.min(Math.floor(seconds / (UNITS[unit]?.size ?? 1)), UNIT_SPAN - 1);
}

export const unpackSeconds = (detail: number): number =>
  (detail % UNIT_SPAN) * (UNITS[Math.floor(detail / UNIT_SPAN)]?.size ?? 1);
