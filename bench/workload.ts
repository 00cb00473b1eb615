// Orders that each get an 850, 855, 856, 810 and 820, one round a document, so that all are open at once.

const STEPS = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];
export const EVENTS_PER_ORDER = STEPS.length;

/** An event of three lines between us and one of 200 suppliers. The ledger adds up its quantities and prices. */
export function eventOf(order: number, step: number) {
  const supplier = `S${String((order * 37) % 200).padStart(3, '0')}`;
  const control = String(order * EVENTS_PER_ORDER + step).padStart(9, '0');
  const lines = [1, 2, 3].map((line) => ({
    line,
    item: `ITEM-${(order * 7919 + line * 104_729) % 1_000_000}`,
    quantity: String(1 + ((order + line) % 90)),
    price: `${2 + ((order * line) % 90)}.${10 + (order % 90)}`,
  }));
  return {
    id: `${supplier}-${control}`,
    event: STEPS[step],
    process: 'purchase-order',
    key: `${supplier}-PO${String(order).padStart(8, '0')}`,
    buyer: 'BENCH',
    supplier,
    data: { control, date: '2027-01-02', currency: 'USD', lines },
  };
}

export interface Load {
  first: number;
  orders: number;
  lanes: number;
  batch: number;
}

/** Each lane owns its orders and sends their events in order, a batch a request. */
export async function drive(
  { first, orders, lanes, batch }: Load,
  send: (events: object[]) => Promise<void>,
): Promise<void> {
  const end = first + orders;
  const runLane = async (lane: number) => {
    for (let step = 0; step < EVENTS_PER_ORDER; step++) {
      for (let start = first + lane * batch; start < end; start += lanes * batch) {
        await send(Array.from({ length: Math.min(batch, end - start) }, (_, index) => eventOf(start + index, step)));
      }
    }
  };
  await Promise.all(Array.from({ length: lanes }, (_, lane) => runLane(lane)));
}
