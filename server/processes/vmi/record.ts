import { CANCEL, RESOLVE, type Resolution } from '../../engine/reserved';
import type { CycleEvent, Recorded } from '../../engine/types';
import { type OrderNews, withOrder } from './orders';
import { planOf, type Stage } from './plan';
import type { LateReason, Position, Report, Rule } from './position';
import { reportIn } from './reported';
import { withReport } from './reports';

export const REPORT = 'receive INVRPT';
export const SET_THRESHOLDS = 'set thresholds';
export const ORDER_WRITTEN = 'order written';
export const ORDER_PROGRESS = 'order progress';
export const OVERDUE = 'overdue';
export const RESUME = 'resume';

export const APPROVALS = ['large-order', 'first-order'];

const LATE_IN: Record<LateReason, Stage> = {
  'no-report': 'unreported',
  'no-shipment': 'ordered',
  'not-ordered': 'low',
};

/** Drops what no longer holds. A question keeps its quantity, or every report would put it again. */
function reviewed(position: Position): Position {
  const { stage, doubt, wanted } = planOf(position);
  const { late, asked } = position;
  const question = stage === 'doubtful' && wanted ? { quantity: wanted.toFixed() } : undefined;
  const stillLate = late && LATE_IN[late.reason] === stage ? late : undefined;
  const stillAsked = doubt && asked ? asked : question;
  return stillLate === late && stillAsked === asked ? position : { ...position, late: stillLate, asked: stillAsked };
}

export const withRule = (position: Position, rule: Rule): Position => reviewed({ ...position, rule, asked: undefined });

const applied = (position: Position): Recorded<Position> => ({ status: 'applied', data: reviewed(position) });

/** Only intake can name a document, so its data needs no checking. */
const reportOf = ({ documentId, data }: Pick<CycleEvent, 'documentId' | 'data'>) =>
  documentId ? (data as Report) : reportIn(data);

function answer(position: Position, { reason, decision }: Resolution, at: number): Recorded<Position> {
  const { asked } = position;
  if (!asked || !APPROVALS.includes(reason)) return applied(position);
  if (decision === 'approve') return applied({ ...position, asked: { ...asked, approved: true } });
  if (decision === 'refuse') return applied({ ...position, asked: { ...asked, refusedAt: at } });
  return { status: 'rejected', reason: 'Say whether to approve or refuse the order' };
}

export function record(position: Position, event: CycleEvent): Recorded<Position> {
  const { name, data, at } = event;
  switch (name) {
    case REPORT: {
      const report = reportOf(event);
      if ('fault' in report) return { status: 'rejected', reason: report.fault };
      return applied(withReport(position, report, event) ?? position);
    }
    case SET_THRESHOLDS:
      return isRuleOf(position, data as Rule)
        ? { status: 'duplicate', reason: 'It has these thresholds' }
        : applied(withRule(position, data as Rule));
    case ORDER_WRITTEN:
      return applied({
        ...(withOrder(position, data as OrderNews) ?? position),
        mayOrder: undefined,
        asked: undefined,
        replenished: true,
      });
    case ORDER_PROGRESS: {
      const next = withOrder(position, data as OrderNews);
      return next ? applied(next) : { status: 'duplicate', reason: 'It says nothing new' };
    }
    case OVERDUE: {
      const late = data as NonNullable<Position['late']>;
      const known = position.late?.reason === late.reason && (position.late.speaks || !late.speaks);
      if (known) return { status: 'duplicate', reason: 'It is known to be late' };
      return applied({ ...position, late, mayOrder: late.reason === 'no-report' ? undefined : position.mayOrder });
    }
    case RESOLVE:
      return answer(position, data as Resolution, at);
    case CANCEL:
      return applied({ ...position, retired: true, late: undefined });
    case RESUME:
      return applied({ ...position, retired: undefined, mayOrder: undefined });
    default:
      return applied(position);
  }
}

export const isRuleOf = ({ rule = {} }: Position, given: Rule): boolean =>
  JSON.stringify(rule) === JSON.stringify(given);
