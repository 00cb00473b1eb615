// What a position is late for, and which other positions share the cause.
import type { Snapshot } from '../../engine/types';
import { say } from '../../words';
import { planOf } from './plan';
import { type LateReason, type Position, unshipped } from './position';
import { HINDRANCES } from './progress';

/** The gravest first. */
const REASONS: LateReason[] = ['no-report', 'no-shipment', 'not-ordered'];

/** A timer's name holds what it emits. */
export const firedReason = ({ fired }: Snapshot): LateReason | undefined =>
  REASONS.find((reason) => Object.keys(fired).some((timer) => timer.includes(`late.${reason} `)));

export const awaitedOrder = (position: Position) => position.orders.find((order) => unshipped(position, order).gt(0));

const hindranceOf = (position: Position) => planOf(position).hindrance ?? 'no-parties';

export function lateCause(position: Position, reason: LateReason): string | undefined {
  if (reason === 'no-report') return position.heard?.day;
  return reason === 'no-shipment' ? awaitedOrder(position)?.number : hindranceOf(position);
}

export function explainLateness(position: Position, reason: LateReason): string {
  const cause = lateCause(position, reason);
  if (reason === 'no-shipment') return `Order ${cause} is not shipped. This stands for all the positions that await it`;
  if (reason === 'not-ordered')
    return `${say(HINDRANCES[hindranceOf(position)], 'en')}. This stands for all the partner's positions that are low for that reason`;
  return cause
    ? `No stock report has come since that of ${cause}. This stands for all the partner's positions last reported on that day`
    : 'No stock report has come';
}
