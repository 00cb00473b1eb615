import { expect, test } from 'vitest';
import { Gatherer } from './gatherer';

function recording(limits) {
  const batches = [];
  const gatherer = new Gatherer(async (items) => {
    batches.push(items);
    if (items.includes('bad')) throw new Error('Failed');
    return items.map((item) => `${item}!`);
  }, limits);
  return { gatherer, batches };
}

test('callers share a commit only while another is in flight, and each gets its own results', async () => {
  const { gatherer, batches } = recording({ lanes: 1, batch: 3, queue: 10 });
  const results = await Promise.all([['a'], ['b', 'c'], ['d'], ['e']].map((items) => gatherer.add(items)));
  expect(batches).toEqual([['a'], ['b', 'c', 'd'], ['e']]);
  expect(results).toEqual([['a!'], ['b!', 'c!'], ['d!'], ['e!']]);
});

test('a full queue refuses at once, and a failed commit does not stop the next', async () => {
  const { gatherer } = recording({ lanes: 1, batch: 3, queue: 1 });
  const outcomes = await Promise.allSettled([['bad'], ['a'], ['b']].map((items) => gatherer.add(items)));
  expect(outcomes).toMatchObject([
    { reason: { message: 'Failed' } },
    { value: ['a!'] },
    { reason: { code: 'OVERLOADED' } },
  ]);
});

test('a few items wait for the commit in flight, and take another lane when it is held up', async () => {
  const batches = [];
  let release;
  const heldUp = new Promise((resolve) => {
    release = resolve;
  });
  const commit = async (items) => {
    batches.push(items);
    if (items.includes('slow')) await heldUp;
    return items;
  };
  const gatherer = new Gatherer(commit, { lanes: 2, batch: 10, queue: 10 });
  const slow = gatherer.add(['slow']);
  await Promise.all([gatherer.add(['a']), gatherer.add(['b'])]);
  expect(batches).toEqual([['slow'], ['a', 'b']]);
  release();
  await slow;
});
