// A large file is committed in slices, which bounds memory and lets other files in between.
import type { BusinessDocument } from '../documents/model';
import { readDocuments } from '../documents/read';
import type { Precedent } from '../documents/writing/types';
import type { Item } from './commit';
import { PIECE_BYTES } from './content';
import type { Slice } from './conveyor';
import type { ArrivedFile } from './files';
import { replyingTo } from './replies';

/** An invoice locks two keys, and more than a thousand would take the lock on all of them. */
const FULL_COMMIT = { documents: 500, lines: 5000 };
const HEAVIEST_SLICE = 0.5;

const weightOf = (documents: number, lines: number): number =>
  Math.max(Math.max(documents, 1) / FULL_COMMIT.documents, lines / FULL_COMMIT.lines);

/** All that its acknowledgment needs, so that a large file's documents need not be kept to its end. */
function precedentOf({
  standard,
  type,
  interchange,
  group,
  control,
  version,
  test,
  problems,
}: BusinessDocument): Precedent {
  return { standard, type, interchange, group, control, version, test, problems };
}

/** Reads no further than it is asked to. */
export function* slicesOf(file: ArrivedFile): Generator<Slice<Item>, Slice<Item>> {
  if (file.bytes.length > PIECE_BYTES) yield { items: [{ file }], weight: 1 };
  const reading = readDocuments(file.bytes);
  const received: Precedent[] = [];
  let items: Item[] = [];
  let lines = 0;
  for (const read of reading.documents) {
    const model = replyingTo(read, file.inReplyTo);
    const weight = weightOf(items.length, lines);
    if (items.length > 0 && weightOf(items.length + 1, lines + model.lines.length) > HEAVIEST_SLICE) {
      yield { items, weight };
      [items, lines] = [[], 0];
    }
    items.push({ file, document: { position: received.length, model } });
    received.push(precedentOf(model));
    lines += model.lines.length;
  }
  const { standard, problems } = reading;
  const ending = { standard, problems, documentCount: received.length, received };
  return { items: [...items, { file, ending }], weight: weightOf(items.length, lines), last: true };
}
