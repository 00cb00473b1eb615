// A file may have a million documents, so the report is never held whole.
import { randomUUID } from 'node:crypto';
import { DOCUMENT_STATUSES } from '../../server/queries/document-statuses';
import { type Cells, counted, describeProblem, tableLines } from '../terminal';
import type { FileReport } from './walk';

function tally(lists: Iterable<{ status: string }>[], statuses: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const items of lists) for (const { status } of items) counts.set(status, (counts.get(status) ?? 0) + 1);
  return Object.fromEntries(statuses.map((status) => [status, counts.get(status) ?? 0]));
}

export function summarise(files: FileReport[]) {
  return {
    files: tally([files], ['read', 'unreadable', 'failed', 'skipped']),
    documents: tally(
      files.map(({ documents }) => documents),
      DOCUMENT_STATUSES,
    ),
  };
}

export interface Report {
  files: FileReport[];
  summary: ReturnType<typeof summarise>;
}

export function isAtFault({ files, summary }: Report): boolean {
  return (
    Boolean(summary.files.failed || summary.files.unreadable || summary.documents.rejected) ||
    files.some(({ problems }) => problems.some(({ severity }) => severity === 'error'))
  );
}

function* rowsOf(files: FileReport[]): Generator<Cells> {
  for (const { path, status, reason, documents, problems } of files) {
    if (status !== 'read') {
      yield [path, null, null, status, reason];
      continue;
    }
    for (const { type, number, status, reason } of documents) yield [path, type, number, status, reason ?? ''];
    for (const problem of problems) yield [path, null, null, null, describeProblem(problem)];
  }
}

function describeTally(noun: string, counts: Record<string, number>): string {
  const present = Object.entries(counts).filter(([, count]) => count > 0);
  const total = present.reduce((sum, [, count]) => sum + count, 0);
  const parts = present.map(([status, count]) => counted(count, status, status));
  return `${counted(total, noun)}${total > 0 ? ` (${parts.join(', ')})` : ''}`;
}

export function* describeFiles({ files, summary }: Report): Generator<string> {
  if (files.length > 0) {
    yield* tableLines(['FILE', 'TYPE', 'NUMBER', 'STATUS', 'REASON'], () => rowsOf(files));
    yield '';
  }
  yield `${describeTally('file', summary.files)}, ${describeTally('document', summary.documents)}.`;
}

/** The lines of indented JSON. A mark keeps the place of each file's documents. */
export function* inJson(report: Report): Generator<string> {
  const mark = randomUUID();
  const files = report.files.map((file) => ({ ...file, documents: file.documents.length > 0 ? [mark] : [] }));
  const lists = report.files.flatMap(({ documents }) => (documents.length > 0 ? [documents] : [])).values();
  for (const line of JSON.stringify({ ...report, files }, null, 2).split('\n')) {
    const documents = line.includes(mark) ? lists.next().value : undefined;
    if (!documents) {
      yield line;
      continue;
    }
    const indent = line.slice(0, line.indexOf('"'));
    let left = documents.length;
    for (const document of documents)
      yield indent + JSON.stringify(document, null, 2).replaceAll('\n', `\n${indent}`) + (--left > 0 ? ',' : '');
  }
}
