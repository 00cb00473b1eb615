// What must hold of any bytes that are sent as a document.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from '../server/documents/inspect';
import type { BusinessDocument, Problem } from '../server/documents/model';
import { lacksTrailer, readDocuments } from '../server/documents/read';
import { acknowledgmentsFor } from '../server/documents/writing/acknowledgments';
import { decide } from '../server/engine/decide';
import { eventNamed, loadDefinition } from '../server/engine/parse';
import type { Snapshot } from '../server/engine/types';
import { builtInProcesses } from '../server/processes';
import { sourceOf, worstOf } from '../server/source';

export const NOW = Date.UTC(2027, 0, 31);

const processes = builtInProcesses.map((process) => ({
  process,
  definition: loadDefinition(process.name, readFileSync(process.file, 'utf8'), process.behaviour),
  /** The cycles that the examples pass through. */
  known: [] as Snapshot[],
}));
type Process = (typeof processes)[number];

/** Applies a document to a cycle, or starts one, as intake would. */
function route({ process, definition }: Process, document: BusinessDocument, inbound: boolean, before?: Snapshot) {
  let snapshot = before;
  const faulty = document.problems.some(({ severity }) => severity === 'error');
  // A hundred are enough: each would go to a cycle of its own.
  for (const { event, data } of process.intentsOf(document, { inbound, faulty }).slice(0, 100)) {
    const name = eventNamed(definition, event) ?? assert.fail(`${process.name} has no event ${event}`);
    if (!snapshot && !definition.opening.has(name)) continue;
    const stored = JSON.parse(JSON.stringify(data));
    const decision = decide(definition, snapshot, { name, at: NOW, data: stored, documentId: document.digest }, NOW);
    if (!decision.changed) continue;
    snapshot = decision.snapshot;
    assert(!Number.isNaN(decision.deadline), 'A deadline is no instant');
    process.figuresOf(snapshot.data, snapshot.state);
  }
  return snapshot;
}

for (const folder of readdirSync('examples')) {
  const documents = readdirSync(join('examples', folder)).flatMap((name) => [
    ...readDocuments(readFileSync(join('examples', folder, name))).documents,
  ]);
  for (const each of processes) {
    let snapshot: Snapshot | undefined;
    for (const document of documents) {
      const inbound = document.kind !== 'order' && (folder !== 'ctc-invoice' || document.kind !== 'invoice');
      const after = route(each, document, inbound, snapshot);
      if (after && after !== snapshot) each.known.push(after);
      snapshot = after;
    }
  }
}

/** A message may quote the input, but never shows a value that the code lacked. */
export function checkMessage(message: string, input: Buffer): void {
  const [slip] = /\bundefined\b|\bNaN\b|\[object |Cannot read prop|is not a function|call stack/.exec(message) ?? [];
  assert(message && !(slip && !input.includes(slip)), `A message is unclear: ${message.slice(0, 200)}`);
}

function read(bytes: Buffer): { documents: BusinessDocument[]; problems: Problem[] } {
  const reading = readDocuments(bytes);
  return { documents: [...reading.documents], problems: reading.problems };
}

export function checkDocument(bytes: Buffer): void {
  const { documents, problems: ofFile } = read(bytes);
  assert(documents.length + ofFile.length > 0, 'A file gave neither a document nor a problem');
  const problems = [...new Set([...ofFile, ...documents.flatMap((document) => document.problems)])];
  for (const { message, where } of problems) checkMessage(`${message} ${where}`, bytes);

  const shifted = Buffer.concat([Buffer.from('~'), bytes, Buffer.from("'")]).subarray(1, -1);
  assert(
    JSON.stringify(read(shifted).documents) === JSON.stringify(documents),
    'The bytes around a file changed its reading',
  );

  for (const document of documents.slice(0, 3)) {
    for (const amount of [document.total, ...document.lines.map(({ quantity }) => quantity)])
      assert(amount === undefined || /^-?\d+(\.\d+)?$/.test(amount), `A figure is no decimal: ${amount}`);
    for (const each of processes) {
      for (const before of [undefined, each.known[bytes.length % each.known.length]])
        route(each, document, bytes.length % 3 > 0, before);
    }
  }
  for (const acknowledgment of acknowledgmentsFor(documents).slice(0, 3))
    acknowledgment.write({ control: 1, now: NOW });
  inspect(bytes);
  lacksTrailer(bytes);
  sourceOf(bytes, worstOf(problems));
}
