import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, StateCount } from '../server/queries/views';
import type { EventResult, Status } from '../server/store/types';
import type { Installation } from './installation';
import { drive, EVENTS_PER_ORDER, eventOf, type Load } from './workload';

const WARM_UP_ORDERS = 2000;
const LATENCY_ORDERS = 100;

export interface EventFigures {
  batched: number;
  single: number;
  p50Ms: number;
  p99Ms: number;
}

export async function measureEvents({ call }: Installation, orders: number): Promise<EventFigures> {
  let sent = 0;

  async function send(events: object[], expected: Status = 'applied'): Promise<void> {
    const results =
      events.length === 1
        ? [await call<EventResult>('/events', events[0])]
        : (await call<{ results: EventResult[] }>('/events', events)).results;
    const wrong = results.find(({ status }) => status !== expected);
    if (wrong) throw new Error(`An event was not ${expected}: ${JSON.stringify(wrong)}`);
  }

  /** The clock stops once the product itself counts every order as closed. */
  async function eventsPerSecond(
    load: Omit<Load, 'first'>,
    sender: (events: object[]) => Promise<void> = send,
  ): Promise<number> {
    const start = performance.now();
    await drive({ ...load, first: sent }, sender);
    sent += load.orders;
    const { items } = await call<Page<StateCount>>('/stats/states');
    const closed = items.find(({ state }) => state === 'CLOSED')?.count;
    if (closed !== sent) throw new Error(`${closed} of ${sent} orders are closed`);
    return (load.orders * EVENTS_PER_ORDER * 1000) / (performance.now() - start);
  }

  await eventsPerSecond({ orders: WARM_UP_ORDERS, lanes: 4, batch: 500 }, async (events) => {
    await send(events);
    await send(events, 'duplicate');
  });
  const batched = await eventsPerSecond({ orders, lanes: 4, batch: 500 });
  const single = await eventsPerSecond({ orders: Math.ceil(orders / 4), lanes: 64, batch: 1 });

  await sleep(1000);
  const times: number[] = [];
  for (let step = 0; step < EVENTS_PER_ORDER; step++) {
    for (let order = sent; order < sent + LATENCY_ORDERS; order++) {
      const [event, start] = [eventOf(order, step), performance.now()];
      await send([event]);
      times.push(performance.now() - start);
      await sleep(5);
    }
  }
  times.sort((a, b) => a - b);
  const percentile = (share: number) => times[Math.ceil(share * times.length) - 1] ?? Number.NaN;
  return { batched, single, p50Ms: percentile(0.5), p99Ms: percentile(0.99) };
}
