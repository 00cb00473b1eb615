// What follows from an event of a stock position.
import type { Happening } from '../../store/follower';
import type { EventRequest } from '../../store/types';
import type { Context } from '../context';
import { followReports, raiseAlarms } from './alarms';
import { replenish } from './replenishment';
import { keepPositions } from './table';

export async function followPositions(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  keepPositions(context.unit.transaction, happenings);
  return [
    ...followReports(happenings),
    ...(await raiseAlarms(happenings, context)),
    ...(await replenish(happenings, context)),
  ];
}
