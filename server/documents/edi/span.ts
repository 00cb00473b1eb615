// Where a document lies in its file, so that it can be shown without reading the rest.
import type { Opening } from './dialect';
import type { Envelope } from './envelope';

/** Byte ranges in the file's order: the message, and the headers and trailers of its group and interchange. */
export type Span = [from: number, to: number][];

/** `index` is that of the message's start among the bounds of the batch. */
export function spanOf(at: number, { next }: Opening, { batches, end }: Envelope, batch: number, index: number): Span {
  const bounds = batches[batch]?.bounds ?? [];
  const first = bounds[0] ?? next;
  const last = bounds.at(-1) ?? end;
  const span: Span = [];
  const add = (from: number, to: number) => from < to && span.push([from, to]);
  add(at, next);
  add(batch === 0 ? next : (batches[batch - 1]?.bounds.at(-1) ?? first), first);
  add(bounds[index] ?? first, bounds[index + 1] ?? last);
  add(last, batches[batch + 1]?.bounds[0] ?? last);
  add(batches.at(-1)?.bounds.at(-1) ?? end, end);
  return span;
}
