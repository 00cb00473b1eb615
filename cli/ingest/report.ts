import { DOCUMENT_STATUSES } from '../../server/queries/document-statuses';
import { counted, describeProblem, lines, table } from '../terminal';
import type { FileReport } from './walk';

function tally(items: { status: string }[], statuses: readonly string[]): Record<string, number> {
  return Object.fromEntries(statuses.map((status) => [status, items.filter((item) => item.status === status).length]));
}

export function summarise(files: FileReport[]) {
  const documents = files.flatMap((file) => file.documents);
  return {
    files: tally(files, ['read', 'unreadable', 'failed', 'skipped']),
    documents: tally(documents, DOCUMENT_STATUSES),
  };
}

export function isAtFault({ status, documents, problems }: FileReport): boolean {
  return (
    status === 'failed' ||
    status === 'unreadable' ||
    documents.some((document) => document.status === 'rejected') ||
    problems.some(({ severity }) => severity === 'error')
  );
}

function rowsOf({ path, status, reason, documents, problems }: FileReport): (string | null)[][] {
  if (status !== 'read') return [[path, null, null, status, reason]];
  return [
    ...documents.map(({ type, number, status, reason }) => [path, type, number, status, reason ?? '']),
    ...problems.map((problem) => [path, null, null, null, describeProblem(problem)]),
  ];
}

function describeTally(noun: string, counts: Record<string, number>): string {
  const present = Object.entries(counts).filter(([, count]) => count > 0);
  const total = present.reduce((sum, [, count]) => sum + count, 0);
  const parts = present.map(([status, count]) => counted(count, status, status));
  return `${counted(total, noun)}${total > 0 ? ` (${parts.join(', ')})` : ''}`;
}

export function describeFiles(files: FileReport[]): string {
  const summary = summarise(files);
  const rows = files.flatMap(rowsOf);
  return lines([
    ...(rows.length > 0 ? [...table(['FILE', 'TYPE', 'NUMBER', 'STATUS', 'REASON'], rows), ''] : []),
    `${describeTally('file', summary.files)}, ${describeTally('document', summary.documents)}.`,
  ]);
}
