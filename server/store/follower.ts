import type { CycleEvent, Effect } from '../engine/types';
import type { Cycle } from './cycles';
import type { EventRequest } from './types';
import type { Unit } from './unit';

/** An event that has taken effect. The cycle is as it stands after the whole round. */
export interface Happening {
  cycle: Cycle;
  event: CycleEvent;
  effect: Effect;
}

/**
 * Gives the events that follow from a round of others: the next step of a pipeline, or what another cycle must know.
 * They commit with their cause, so there is no moment at which one could be lost.
 */
export type Follower = (happenings: Happening[], unit: Unit) => Promise<EventRequest[]>;
