// A large file is committed in slices, which bounds memory and lets other files in between.
import { readDocuments } from '../documents/read';
import type { Item } from './commit';
import { PIECE_BYTES } from './content';
import type { Slice } from './conveyor';
import type { ArrivedFile } from './files';
import { Precedents } from './precedents';
import { replyingTo } from './replies';

/** An invoice locks two keys, and a thousand is what any commit may lock one by one. */
const FULL_COMMIT = { documents: 500, lines: 5000 };
const HEAVIEST_SLICE = 0.5;

const weightOf = (documents: number, lines: number): number =>
  Math.max(Math.max(documents, 1) / FULL_COMMIT.documents, lines / FULL_COMMIT.lines);

/** Reads no further than it is asked to. */
export function* slicesOf(file: ArrivedFile): Generator<Slice<Item>, Slice<Item>> {
  if (file.bytes.length > PIECE_BYTES) yield { items: [{ file }], weight: 1 };
  const reading = readDocuments(file.bytes);
  let received = new Precedents(0);
  let position = 0;
  let items: Item[] = [];
  let lines = 0;
  for (const read of reading.documents) {
    const model = replyingTo(read, file.inReplyTo);
    const weight = weightOf(items.length, lines);
    if (items.length > 0 && weightOf(items.length + 1, lines + model.lines.length) > HEAVIEST_SLICE) {
      yield { items, weight };
      [items, lines] = [[], 0];
    }
    const follows = received.endsBefore(model) ? received : undefined;
    if (follows) received = new Precedents(position);
    items.push({ file, document: { position: position++, model, follows } });
    received.add(model);
    lines += model.lines.length;
  }
  const { standard, problems } = reading;
  const ending = { standard, problems, documentCount: position, received };
  return { items: [...items, { file, ending }], weight: weightOf(items.length, lines), last: true };
}
