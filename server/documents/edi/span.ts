// Where a document lies in its file, so that it can be shown without reading the rest.
import type { Opening } from './dialect';
import type { Envelope } from './envelope';

/** Byte ranges in the file's order: the message, and the headers and trailers of its group and interchange. */
export type Span = [from: number, to: number][];

/** `index` is that of the message's start among the bounds of the batch. */
export function spanOf(at: number, { next }: Opening, { batches, end }: Envelope, batch: number, index: number): Span {
  const bounds = batches[batch]?.bounds ?? [];
  const [first = next, last = end] = [bounds[0], bounds.at(-1)];
  const span: Span = [
    [at, next],
    [batches[batch - 1]?.bounds.at(-1) ?? (batch === 0 ? next : first), first],
    [bounds[index] ?? first, bounds[index + 1] ?? last],
    [last, batches[batch + 1]?.bounds[0] ?? last],
    [batches.at(-1)?.bounds.at(-1) ?? end, end],
  ];
  return span.filter(([from, to]) => from < to);
}
