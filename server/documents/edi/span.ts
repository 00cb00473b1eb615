// Where a document lies in its file, so that it can be shown without reading the rest.
import type { Opening } from './dialect';
import type { Envelope } from './envelope';

/** Byte ranges in the file's order: the message, and the headers and trailers of its group and interchange. */
export type Span = [from: number, to: number][];

/** Gives the span of each message of a batch, by the index of the message's start among the batch's bounds. */
export function spansOf(
  at: number,
  { next }: Opening,
  { batches, end }: Envelope,
  batch: number,
): (index: number) => Span {
  const bounds = batches[batch]?.bounds ?? [];
  const [first = next, last = end] = [bounds[0], bounds.at(-1)];
  const filled = (...ranges: Span): Span => ranges.filter(([from, to]) => from < to);
  const before = filled([at, next], [batches[batch - 1]?.bounds.at(-1) ?? (batch === 0 ? next : first), first]);
  const after = filled([last, batches[batch + 1]?.bounds[0] ?? last], [batches.at(-1)?.bounds.at(-1) ?? end, end]);
  const whole: Span = [...before, [first, last], ...after];
  return (index) => whole.with(before.length, [bounds[index] ?? first, bounds[index + 1] ?? last]);
}
