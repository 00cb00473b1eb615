import { basename } from 'node:path';
import sql from 'sql-template-tag';
import { MAX_FILE_BYTES } from '../../server/intake/content';
import { DocumentResults } from '../../server/intake/results';
import { INBOUND_INVOICE } from '../../server/processes/inbound-invoice';
import { type InvoiceData, inWords } from '../../server/processes/inbound-invoice/invoice';
import { IS_UNAPPLIED, loadDocuments } from '../../server/queries/documents';
import { select } from '../../server/queries/select';
import type { Services } from '../../server/runtime/services';
import { COMMAND_LINE_ACTOR } from '../../server/store/types';
import { causeOf, readInput, STANDARD_INPUT } from '../input';
import type { DocumentReport, FileReport } from './walk';

// Files in flight together share commits. The bounds keep memory flat.
const MOST_FILES = 500;
const MOST_BYTES = 16 * 1024 * 1024;
const REFRESH_BATCH = 500;
const MOST_REASONS = 3;

interface Load {
  backfill?: boolean;
  signal: AbortSignal;
  onFileDone(): void;
}

async function receive(services: Services, file: FileReport, bytes: Buffer, backfill?: boolean): Promise<void> {
  const name = file.path === STANDARD_INPUT ? undefined : basename(file.path);
  const result = await services.intake.receivePacked({ bytes, actorId: COMMAND_LINE_ACTOR, name, backfill });
  Object.assign(file, result);
  file.status = result.documents.length > 0 ? 'read' : 'unreadable';
  if (file.status === 'unreadable') file.reason = result.problems[0]?.message ?? 'It holds no document.';
}

async function receiveAll(services: Services, files: FileReport[], { backfill, signal, onFileDone }: Load) {
  const inFlight = { files: 0, bytes: 0 };
  let wake = () => {};
  const oneDone = () => new Promise<void>((resolve) => (wake = resolve));

  for (const file of files) {
    signal.throwIfAborted();
    const fail = (error: unknown) => {
      file.status = 'failed';
      file.reason = causeOf(error);
    };
    const bytes = await readInput(file.path, MAX_FILE_BYTES).catch(fail);
    if (!bytes) {
      onFileDone();
      continue;
    }
    inFlight.files += 1;
    inFlight.bytes += bytes.length;
    receive(services, file, bytes, backfill)
      .catch(fail)
      .finally(() => {
        inFlight.files -= 1;
        inFlight.bytes -= bytes.length;
        onFileDone();
        wake();
      });
    while (inFlight.files >= MOST_FILES || inFlight.bytes >= MOST_BYTES) await oneDone();
  }
  while (inFlight.files > 0) await oneDone();
}

function inBrief(reasons: string[]): string | null {
  const more = reasons.length > MOST_REASONS ? ' (and more)' : '';
  return reasons.slice(0, MOST_REASONS).join('; ') + more || null;
}

/** A later file may have released a held document, or taken the place of an applied one. */
async function refresh(services: Services, documents: DocumentReport[]): Promise<void> {
  const open = documents.filter(({ status }) => status === 'held' || status === 'applied');
  const ids = open.map(({ id }) => id);
  const held = open.filter(({ status }) => status === 'held').map(({ id }) => id);
  const current = await loadDocuments(
    services,
    sql`SELECT id FROM document d WHERE id = ANY(${ids}::uuid[]) AND (id = ANY(${held}::uuid[]) OR ${IS_UNAPPLIED})`,
  );
  const byId = new Map(
    current.map(({ id, status, reasons, cycles }) => [id, { status, reason: inBrief(reasons), cycles }]),
  );
  for (const document of open) Object.assign(document, byId.get(document.id));
}

/** An invoice may be applied and yet stopped, as by its match, which its reader would want to know. */
async function noteStopped(services: Services, documents: DocumentReport[]): Promise<void> {
  const applied = documents.filter(({ status }) => status === 'applied');
  const cycles = applied.flatMap((document) => document.cycles);
  const states = services.catalogue.current(INBOUND_INVOICE)?.definition.states.values() ?? [];
  const errors = [...states].flatMap(({ name, error }) => (error ? name : []));
  const stopped = await select<{ snapshot: string }>(
    services,
    sql`SELECT snapshot FROM cycle WHERE id = ANY(${cycles}::uuid[]) AND process = ${INBOUND_INVOICE} AND state = ANY(${errors}::text[])`,
  );
  const reasons = new Map<string | undefined, string>();
  for (const { snapshot } of stopped) {
    const { state, data }: { state: string; data: InvoiceData } = JSON.parse(snapshot);
    reasons.set(data.document, `The invoice is ${state}: ${inWords(data.failure?.findings ?? [])}`);
  }
  for (const document of applied) document.reason = reasons.get(document.id) ?? document.reason;
}

/** Brings each document's report up to date, with only a batch of them unpacked at a time. */
async function revise(services: Services, files: FileReport[]): Promise<void> {
  const batch: { file: FileReport; document: DocumentReport }[] = [];
  async function reviseBatch() {
    const documents = batch.map(({ document }) => document);
    await refresh(services, documents);
    await noteStopped(services, documents);
    for (const { file, document } of batch.splice(0)) file.documents.add(document);
  }
  for (const file of files) {
    const { documents } = file;
    file.documents = new DocumentResults();
    for (const document of documents) if (batch.push({ file, document }) === REFRESH_BATCH) await reviseBatch();
  }
  if (batch.length > 0) await reviseBatch();
}

/** Takes the files in, starting them in order, and fills in each one's report. */
export async function load(services: Services, files: FileReport[], options: Load): Promise<void> {
  await receiveAll(services, files, options);
  await revise(services, files);
}
