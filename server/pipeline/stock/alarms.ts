// Marks each position that is late, and escalates once for all those that are late for one cause.
import { POSTPONE, TIMEOUT } from '../../engine/reserved';
import { stateOf } from '../../engine/timers';
import { firedReason } from '../../processes/vmi/lateness';
import { OVERDUE, REPORT } from '../../processes/vmi/record';
import { reportDue } from '../../processes/vmi/thresholds';
import type { Happening } from '../../store/follower';
import type { EventRequest } from '../../store/types';
import { type Context, consequence, latestByCycle } from '../context';
import { alarmOf, positionIn } from './table';

const RAISED = { name: 'raised alarms', text: 'select alarm from stock_position where alarm = any($1::text[])' };

export async function raiseAlarms(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const late = happenings.flatMap((happening) => {
    const reason = happening.event.name === TIMEOUT && firedReason(happening.cycle.snapshot);
    return reason ? { happening, reason, alarm: alarmOf(happening.cycle, reason) } : [];
  });
  if (late.length === 0) return [];
  const rows = await context.unit.transaction.rows<{ alarm: string }>(RAISED, [late.map(({ alarm }) => alarm)]);
  const raised = new Set(rows.map(({ alarm }) => alarm));
  return late.map(({ happening, reason, alarm }) => {
    const speaks = !raised.has(alarm) || undefined;
    raised.add(alarm);
    return consequence(happening, OVERDUE, { data: { reason, speaks } });
  });
}

/** A postponement holds for as long as the state does, which may be for many reports. */
export function followReports(happenings: Happening[]): EventRequest[] {
  return latestByCycle(happenings.filter(({ event }) => event.name === REPORT)).flatMap((happening) => {
    const { snapshot, stored } = happening.cycle;
    if (snapshot.postponed === undefined || stateOf(stored.definition, snapshot.state).awaits !== REPORT) return [];
    const until = reportDue(positionIn(happening.cycle)) ?? 0;
    return until > snapshot.postponed
      ? consequence(happening, POSTPONE, { data: { until, reason: 'A report came' } })
      : [];
  });
}
