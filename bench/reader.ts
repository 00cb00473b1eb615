// `reader.js READER FILE DOCUMENTS PEERS-FOLDER` prints how many MB a second one reader reads, once it is warm.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Readable, type Transform } from 'node:stream';
import { finished } from 'node:stream/promises';
import { readDocuments } from '../server/documents/read';
import { median } from './figures';
import { range, rateOf } from './measuring';

const [name = '', file = '', expected, peers = ''] = process.argv.slice(2);
const load = createRequire(join(peers, 'package.json'));
const STREAM_PIECE = 65_536;
/** V8 is still compiling a reader during its first passes. */
const WARM_UP_PASSES = 5;
const TIMED_PASSES = 5;

/** Each reads the whole file, and gives the number of its documents. */
const READERS: Record<string, (bytes: Buffer) => Promise<number>> = {
  async edicycle(bytes) {
    const { documents, problems } = readDocuments(bytes);
    let sound = 0;
    for (const document of documents)
      if (document.problems.length === 0 && document.lines.length > 0 && document.digest) sound++;
    assert.deepEqual(problems, []);
    return sound;
  },
  async 'x12-parser'(bytes) {
    const { X12parser }: { X12parser: new () => Transform } = load('x12-parser');
    const pieces = range(Math.ceil(bytes.length / STREAM_PIECE)).map((at) =>
      bytes.subarray(at * STREAM_PIECE, (at + 1) * STREAM_PIECE),
    );
    let documents = 0;
    const parser = Readable.from(pieces).pipe(new X12parser());
    await finished(parser.on('data', (segment) => segment.name === 'ST' && documents++));
    return documents;
  },
  async edifact(bytes) {
    const { Reader }: { Reader: new () => { parse(text: string): { name: string }[] } } = load('edifact');
    const [reader, text] = [new Reader(), bytes.toString('latin1')];
    let documents = 0;
    // A message at a time, so that it keeps no more than ours does.
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = text.indexOf("'UNH+", start) + 1 || text.length;
      documents += reader.parse(text.slice(start, end)).filter((segment) => segment.name === 'UNH').length;
    }
    return documents;
  },
};

const bytes = readFileSync(file);
const read = async () => assert.equal(await READERS[name]?.(bytes), Number(expected));
for (const _ of range(WARM_UP_PASSES)) await read();
const rates: number[] = [];
for (const _ of range(TIMED_PASSES)) rates.push(await rateOf(bytes.length / 1e6, read));
console.log(median(rates));
