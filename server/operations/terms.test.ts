import { expect, test } from 'vitest';
import { desk } from '../intake/testing/desk';
import { order } from '../intake/testing/x12';
import { renewOurSide } from './terms';

test('orders in flight change sides when our identifiers are edited in the settings file', async () => {
  const { services, send, order: read } = await desk();
  await send(order('PO'));
  const events = async () => {
    await renewOurSide(services);
    return (await read('PO')).events.filter(({ event }) => event === 'set terms').length;
  };
  await services.settings.addOwnIdentifiers(['ACME']);
  expect([await events(), await events()]).toEqual([1, 1]);
  await services.settings.removeOwnIdentifiers(['ACME']);
  expect(await events()).toBe(2);
});
