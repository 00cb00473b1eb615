// An order as a virtual object of Restate, whose ingress deduplicates. Each event stores the new state, a line of
// history with the outgoing message, and a delayed call for the deadline. A deadline that was met is not cancelled, which is cheaper.
import { createServer } from 'node:http2';
import type { AddressInfo } from 'node:net';
import type { ObjectContext } from '@restatedev/restate-sdk';
import { type Arrival, advance } from './machine';

// The SDK needs this, which came with Node 22.
Promise.withResolvers ??= function withResolvers() {
  let resolve: unknown;
  let reject: unknown;
  const promise = new Promise((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
};
process.env.RESTATE_LOGGING = 'ERROR';
const { createEndpointHandler, object, rpc } = await import('@restatedev/restate-sdk');

const order = object({
  name: 'order',
  handlers: {
    async take(context: ObjectContext, arrival: Arrival) {
      const { id, key, event, data } = arrival;
      const { state, timeoutMs } = advance(await context.get('state'), arrival);
      context.set('state', state);
      context.set(`history ${state}`, { data, message: { type: 'edi.po', cause: id, key, event, state } });
      if (timeoutMs) context.objectSendClient(order, key).expire(state, rpc.sendOpts({ delay: timeoutMs }));
      return state;
    },
    async expire(context: ObjectContext, state: string) {
      if ((await context.get('state')) === state) context.set('late', true);
    },
  },
});

const server = createServer(createEndpointHandler({ services: [order] })).listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
