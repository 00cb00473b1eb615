import type { Behaviour, Concern, Guard } from '../../engine/types';
import { say } from '../../words';
import { endOfDay } from '../calendar';
import { awaitedOrder, explainLateness } from './lateness';
import { planOf, type Stage } from './plan';
import type { Position } from './position';
import { question } from './progress';
import { record } from './record';
import { reportDue } from './thresholds';

const STAGES: Stage[] = ['watched', 'stocked', 'doubtful', 'ordered', 'shipped', 'unreported'];

const inStage = (stage: Stage): [string, Guard<Position>] => [stage, { holds: (data) => planOf(data).stage === stage }];

function concernsOf(position: Position): Concern[] {
  const { late, asked, retired } = position;
  const { stage, doubt } = planOf(position);
  if (stage === 'doubtful' && doubt && asked)
    return [{ reason: doubt, subject: asked.quantity, detail: say(question(position), 'en') }];
  return late?.speaks && !retired ? [{ reason: late.reason, detail: explainLateness(position, late.reason) }] : [];
}

export const behaviour: Behaviour<Position> = {
  initialData: { orders: [] },
  record,
  guards: {
    ...Object.fromEntries(STAGES.map(inStage)),
    low: { holds: (data) => ['low', 'doubtful'].includes(planOf(data).stage) },
    live: { holds: ({ heard }) => !heard?.past },
  },
  tasks: [],
  dates: {
    'report-due': { read: reportDue },
    'delivery-due': {
      read(position) {
        const due = awaitedOrder(position)?.due;
        return due ? endOfDay(due) : undefined;
      },
    },
  },
  concerns: concernsOf,
};
