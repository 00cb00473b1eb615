// The order's process, as the peers run it. It imports nothing, so that Temporal can bundle it.

export interface Arrival {
  id: string;
  key: string;
  event: string | undefined;
  data: unknown;
}

const STAGES = [
  { event: 'send 850', state: 'SENT', days: 7 },
  { event: 'receive 855', state: 'CONFIRMED', days: 30 },
  { event: 'receive 856', state: 'SHIPPED', days: 30 },
  { event: 'receive 810', state: 'INVOICED', days: 30 },
  { event: 'send 820', state: 'CLOSED', days: 0 },
];

export const stateAfter = ({ event }: Arrival) => STAGES.find((stage) => stage.event === event)?.state;

/** Refuses an event that is repeated or out of turn. `timeoutMs` is 0 at the end. */
export function advance(state: string | null, { key, event }: Arrival): { state: string; timeoutMs: number } {
  const next = STAGES[STAGES.findIndex((stage) => stage.state === state) + 1];
  if (!next || next.event !== event) throw new Error(`${key} cannot take ${event} in ${state}.`);
  return { state: next.state, timeoutMs: next.days * 86_400_000 };
}
