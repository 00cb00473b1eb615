import { expect, onTestFinished, test, vi } from 'vitest';
import { mapInTurns } from './turns';

test('long work lets other work in between, and keeps its order', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const done = [];
  setImmediate(() => done.push('other'));
  const results = await mapInTurns(['a', 'b', 'c'], (item, index) => {
    now += 0.3;
    done.push(item);
    return item + index;
  });
  expect(done).toEqual(['a', 'b', 'other', 'c']);
  expect(results).toEqual(['a0', 'b1', 'c2']);
});

test('of two long jobs, the one nearer its end goes on until it is done', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const done = [];
  const job = (items) =>
    mapInTurns([...items], (item) => {
      now += 2;
      done.push(item);
    });
  await Promise.all([job('abcde'), job('xyz')]);
  expect(done.join('')).toBe('axyzbcde');
});

test('a job that is far from its end is not passed over for ever', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const done = [];
  const job = (items) =>
    mapInTurns([...items], (item) => {
      now += 40;
      done.push(item);
    });
  await Promise.all([job('abcdefg'), job('vwxyz')]);
  expect(done.indexOf('b')).toBeLessThan(done.indexOf('z'));
});
