import { expect, test, vi } from 'vitest';
import { Conveyor } from './conveyor';

/** A source of one item a slice, which notes each reading. */
function source(items, weight, log = []) {
  const left = [...items];
  return () => {
    const item = left.shift();
    log.push(item);
    return { items: [item], weight, last: left.length === 0 };
  };
}

async function carry(conveyor, read) {
  const results = [];
  await conveyor.add(read, (result) => results.push(result));
  return results;
}

test('a small file gets in between the slices of a large one, and each hears of its own items', async () => {
  const commits = [];
  const conveyor = new Conveyor(async (items) => {
    commits.push(items.join(' '));
    return items.map((item) => item.toUpperCase());
  });
  const answers = await Promise.all([
    carry(conveyor, source(['a1', 'a2', 'a3'], 1)),
    carry(conveyor, source(['b'], 0.1)),
    carry(conveyor, source(['c'], 0.1)),
  ]);
  expect(answers).toEqual([['A1', 'A2', 'A3'], ['B'], ['C']]);
  expect(commits).toEqual(['a1', 'a2', 'b c', 'a3']);
});

test('one commit is read ahead, and none of it is committed after its file has failed', async () => {
  const [read, commits] = [[], []];
  const conveyor = new Conveyor(async (items, sent) => {
    commits.push(...items);
    if (items[0] !== 'a1') return items;
    sent();
    await vi.waitUntil(() => read.length > 1, { interval: 1 });
    throw new Error('The database is away');
  });
  await expect(carry(conveyor, source(['a1', 'a2', 'a3'], 1, read))).rejects.toThrow('away');
  expect(await carry(conveyor, source(['b'], 1))).toEqual(['b']);
  expect(read).toEqual(['a1', 'a2']);
  expect(commits).toEqual(['a1', 'b']);
});

test('a file that cannot be read fails alone', async () => {
  const conveyor = new Conveyor(async (items) => items);
  const broken = carry(conveyor, () => {
    throw new Error('Unreadable');
  });
  await expect(broken).rejects.toThrow('Unreadable');
  expect(await carry(conveyor, source(['b'], 1))).toEqual(['b']);
});
