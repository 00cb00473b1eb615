// The work that every engine gets: orders that each receive an 850, 855, 856, 810 and 820, one round a document, so
// that all are open at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './figures';
import { millisecondsOf, range, rateOf, until } from './measuring';

export const BUYER = 'BENCH';
export const SUPPLIERS = 200;
export const STEPS = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];
const LATENCY_PAUSE_MS = 5;

export const supplierOf = (order: number): string => `S${String((order * 37) % SUPPLIERS).padStart(3, '0')}`;

export const linesOf = (order: number, count = 3) =>
  range(count, 1).map((line) => ({
    line,
    item: `ITEM-${(order * 7919 + line * 104_729) % 1_000_000}`,
    quantity: String(1 + ((order + line) % 90)),
    price: `${2 + ((order * line) % 89)}.${10 + (order % 83)}`,
  }));

/** An event of three lines between us and one of 200 suppliers. The ledger adds up its quantities and prices. */
export function eventOf(order: number, step: number) {
  const supplier = supplierOf(order);
  const control = String(order * STEPS.length + step).padStart(9, '0');
  return {
    id: `${supplier}-${control}`,
    event: STEPS[step],
    process: 'purchase-order',
    key: `${supplier}-PO${String(order).padStart(8, '0')}`,
    buyer: BUYER,
    supplier,
    data: { control, date: '2027-01-02', currency: 'USD', lines: linesOf(order) },
  };
}

export type OrderEvent = ReturnType<typeof eventOf>;

export interface Engine {
  /** Resolves once the events are durable. */
  send(events: OrderEvent[]): Promise<unknown>;
  /** Sends events that it has had before. They must change nothing. */
  repeat(events: OrderEvent[]): Promise<unknown>;
  /** Resolves once the event's transition can be read, where that takes more than `send`. */
  sendAndSee?(event: OrderEvent): Promise<unknown>;
  /** The finished orders, as the engine itself counts them. */
  finished(): Promise<number>;
}

export interface EngineFigures {
  eventsPerSecond: number;
  p50Ms: number;
  p99Ms: number;
  bytesPerCycle: number;
}

interface Load {
  orders: number;
  clients: number;
  batch: number;
}

export const BULK = { clients: 4, batch: 500 };
export const SINGLY = { clients: 64, batch: 1 };

/** Drives one engine. Each call takes new orders, and sees them to their end. */
export class Driver {
  /** How many orders it has taken. */
  orders = 0;

  constructor(
    private readonly engine: Engine,
    private readonly firstOrder = 0,
  ) {}

  /** Untimed. Every event but an order's last is sent twice, which an engine that does not deduplicate fails. */
  warmUp(load: Load): Promise<void> {
    return this.drive(load, async (events, step) => {
      await this.engine.send(events);
      if (step < STEPS.length - 1) await this.engine.repeat(events);
    });
  }

  eventsPerSecond(load: Load): Promise<number> {
    return rateOf(load.orders * STEPS.length, () => this.drive(load, (events) => this.engine.send(events)));
  }

  async latency(orders: number): Promise<Pick<EngineFigures, 'p50Ms' | 'p99Ms'>> {
    const { send, sendAndSee = (event) => send([event]) } = this.engine;
    const times: number[] = [];
    await sleep(1000);
    await this.drive({ orders, clients: 1, batch: 1 }, async (events) => {
      for (const event of events) times.push(await millisecondsOf(() => sendAndSee(event)));
      await sleep(LATENCY_PAUSE_MS);
    });
    return { p50Ms: percentile(times, 0.5), p99Ms: percentile(times, 0.99) };
  }

  /** Each client owns its orders, and sends their events in order. */
  private async drive(
    { orders, clients, batch }: Load,
    send: (events: OrderEvent[], step: number) => Promise<unknown>,
  ): Promise<void> {
    const first = this.firstOrder + this.orders;
    const end = first + orders;
    this.orders += orders;
    const runClient = async (client: number) => {
      for (const step of STEPS.keys()) {
        for (let start = first + client * batch; start < end; start += clients * batch) {
          const events = range(Math.min(batch, end - start), start).map((order) => eventOf(order, step));
          await send(events, step);
        }
      }
    };
    await Promise.all(range(clients).map(runClient));
    await until('every order to finish', async () => (await this.engine.finished()) === this.orders);
  }
}
