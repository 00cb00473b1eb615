// The file's thresholds come first, then the report's, and then what demand and lead time give.
import Big from 'big.js';
import type { Decimal } from '../../documents/model';
import { DAY } from '../../time';
import type { Position } from './position';

type Source = 'file' | 'report' | 'observed';

export interface Threshold {
  value: Decimal;
  source: Source;
}

export interface Thresholds {
  reorderPoint?: Threshold;
  maximum?: Threshold;
  leadDays?: Threshold;
  /** Orders are multiples of it. */
  pack?: Threshold;
}

const LEAST_DAYS_OF_DEMAND = 7;
const USUAL_REPORT_DAYS = 7;
/** Between the reorder point and the maximum. */
const COVER_DAYS = 14;
/** Daily reports often rest at weekends. */
const WEEKEND_DAYS = 3;

export function median<Value extends number | Decimal>(values: Value[] = []): Value | undefined {
  return values.toSorted((a, b) => Number(a) - Number(b))[values.length >> 1];
}

export const dailyDemand = ({ demand }: Position): Big | undefined =>
  demand && demand.days >= LEAST_DAYS_OF_DEMAND ? new Big(demand.used).div(demand.days).round(3) : undefined;

function first(file?: Decimal, report?: Decimal, observed?: Big | number): Threshold | undefined {
  if (file !== undefined) return { value: file, source: 'file' };
  if (report !== undefined) return { value: report, source: 'report' };
  return observed === undefined ? undefined : { value: new Big(observed).toFixed(), source: 'observed' };
}

export const leadDaysOf = ({ rule, stated, leads }: Position): Threshold | undefined =>
  first(rule?.leadDays, stated?.leadDays, median(leads));

export function thresholdsOf(position: Position): Thresholds {
  const { rule = {}, stated = {}, gaps, unit = 'EA' } = position;
  const leadDays = leadDaysOf(position);
  const reviewDays = Number(rule.reportDays ?? median(gaps) ?? USUAL_REPORT_DAYS);
  const observed = dailyDemand(position);
  const demand = observed?.gt(0) ? observed : undefined;
  const whole = (quantity?: Big) => quantity?.round(0, Big.roundUp);

  const duringLead = leadDays && demand?.times(leadDays.value);
  const needed = duringLead?.plus(demand?.times(reviewDays) ?? 0).plus(rule.safetyStock ?? duringLead.div(2));
  const reorderPoint = first(rule.reorderPoint, stated.reorderPoint ?? stated.minimum, whole(needed));
  // Reports write a maximum of zero where none is set.
  const above = (maximum?: Decimal) =>
    maximum !== undefined && new Big(maximum).gt(reorderPoint?.value ?? 0) ? maximum : undefined;
  const covering = reorderPoint && demand?.times(Math.max(COVER_DAYS, reviewDays)).plus(reorderPoint.value);
  const limit = rule.maximum ?? (Number(stated.maximum) > 0 ? stated.maximum : undefined);
  const eaches = unit === 'EA';
  return {
    reorderPoint,
    maximum: limit !== undefined && !above(limit) ? undefined : first(rule.maximum, limit, whole(covering)),
    leadDays,
    pack: first(rule.pack ?? (eaches && !stated.pack ? rule.casePack : undefined), eaches ? stated.pack : undefined),
  };
}

/** A day later than the reports' own rhythm allows. */
export function reportDue({ heard, rule, gaps = [] }: Position): number | undefined {
  const usual = gaps.length > 0 ? Math.max(WEEKEND_DAYS, ...gaps) : USUAL_REPORT_DAYS;
  return heard && heard.at + (Number(rule?.reportDays ?? usual) + 1) * DAY;
}
