// `temporal.ts PORT WARM-UP ORDERS LATENCY-ORDERS` is Temporal's worker and client. It prints its figures as JSON.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Client, Connection, WithStartWorkflowOperation } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { Driver, type OrderEvent, STEPS } from '../workload';
import { stateAfter } from './machine';

const [port, warmUp = 0, orders = 0, latencyOrders = 0] = process.argv.slice(2).map(Number);
const address = `127.0.0.1:${port}`;
const taskQueue = 'orders';
const LOAD = { clients: 200, batch: 1 };

Runtime.install({ logger: new DefaultLogger('ERROR') });
const { workflow: client } = new Client({ connection: await Connection.connect({ address }) });
const worker = await Worker.create({
  connection: await NativeConnection.connect({ address }),
  taskQueue,
  workflowsPath: join(import.meta.dirname, 'temporal-order.ts'),
  maxCachedWorkflows: orders + 500,
  maxConcurrentWorkflowTaskExecutions: 100,
  maxConcurrentWorkflowTaskPolls: 4,
});

const signal = (event: OrderEvent) =>
  event.event === STEPS[0]
    ? client.signalWithStart('order', { taskQueue, workflowId: event.key, signal: 'take', signalArgs: [event] })
    : client.getHandle(event.key).signal('take', event);
const send = (events: OrderEvent[]) => Promise.all(events.map(signal));

/** An update answers sooner than a signal and a query. */
function update(event: OrderEvent) {
  if (event.event !== STEPS[0]) return client.getHandle(event.key).executeUpdate('takeAndAnswer', { args: [event] });
  const start = { taskQueue, workflowId: event.key, workflowIdConflictPolicy: 'FAIL' } as const;
  const startWorkflowOperation = new WithStartWorkflowOperation('order', start);
  return client.executeUpdateWithStart('takeAndAnswer', { args: [event], startWorkflowOperation });
}

const driver = new Driver({
  send,
  repeat: send,
  sendAndSee: async (event) => assert.equal(await update(event), stateAfter(event)),
  finished: async () => (await client.count("ExecutionStatus = 'Completed'")).count,
});
const figures = await worker.runUntil(async () => {
  await driver.warmUp({ orders: warmUp, ...LOAD });
  return {
    eventsPerSecond: await driver.eventsPerSecond({ orders, ...LOAD }),
    ...(await driver.latency(latencyOrders)),
  };
});
process.stdout.write(JSON.stringify({ ...figures, orders: driver.orders }), () => process.exit());
