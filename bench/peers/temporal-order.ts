// An order as a workflow of Temporal. It runs no activity, so it sends no message.
import { allHandlersFinished, condition, defineSignal, defineUpdate, setHandler } from '@temporalio/workflow';
import { type Arrival, advance } from './machine';

export async function order(): Promise<void> {
  const seen = new Set<string>();
  let stage = { state: null as string | null, timeoutMs: 60_000 };
  function take(arrival: Arrival): string | null {
    if (!seen.has(arrival.id)) stage = advance(stage.state, arrival);
    seen.add(arrival.id);
    return stage.state;
  }
  setHandler(defineSignal<[Arrival]>('take'), (arrival) => void take(arrival));
  setHandler(defineUpdate<string | null, [Arrival]>('takeAndAnswer'), take);
  while (stage.timeoutMs) {
    const awaiting = stage;
    await condition(() => stage !== awaiting, stage.timeoutMs);
  }
  await condition(allHandlersFinished);
}
