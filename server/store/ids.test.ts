import { version } from 'uuid';
import { expect, onTestFinished, test, vi } from 'vitest';
import { timeOrderedId } from './ids';

test('ids rise, though the clock stands still or goes back', () => {
  const start = Date.now();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(start);
  onTestFinished(() => clock.mockRestore());
  const ids = Array.from({ length: 5000 }, timeOrderedId);
  clock.mockReturnValue(start - 1000);
  ids.push(timeOrderedId());
  expect(ids.toSorted()).toEqual(ids);
  expect(new Set(ids.map((id) => version(id)))).toEqual(new Set([7]));
  expect(Number.parseInt(ids[0].replace('-', '').slice(0, 12), 16)).toBe(start);
});
