import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../../server/documents/model';
import { DocumentResults } from '../../server/intake/results';
import type { DocumentResult } from '../../server/intake/types';
import type { DocumentSummary } from '../../server/queries/views';
import { causeOf, STANDARD_INPUT } from '../input';

export type DocumentReport = Omit<DocumentResult, 'status'> & Pick<DocumentSummary, 'status'>;

/** What became of one path. */
export interface FileReport {
  path: string;
  /** An `unreadable` file is kept all the same; a `failed` or `skipped` one is not. */
  status: 'waiting' | 'read' | 'unreadable' | 'failed' | 'skipped';
  reason: string | null;
  /** The interchange's id, where the file is kept. */
  id: string | null;
  documents: DocumentResults<DocumentReport>;
  problems: Problem[];
}

// With numbers in their order, so that `2.edi` comes before `10.edi`.
const byName = new Intl.Collator('en', { numeric: true }).compare;

function report(path: string, status: FileReport['status'], reason: string | null = null): FileReport {
  return { path, status, reason, id: null, documents: new DocumentResults(), problems: [] };
}

function* visit(path: string, ancestors: string[]): Generator<FileReport> {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) {
      // A pipe that is named is meant; one that lies in a folder would never end.
      yield stats.isFile() || ancestors.length === 0 ? report(path, 'waiting') : report(path, 'skipped', 'not a file');
      return;
    }
    const folder = realpathSync(path);
    if (ancestors.includes(folder)) {
      yield report(path, 'skipped', 'a link to a folder above it');
      return;
    }
    for (const name of readdirSync(path).sort(byName)) {
      if (name.startsWith('.')) yield report(join(path, name), 'skipped', 'hidden');
      else yield* visit(join(path, name), [...ancestors, folder]);
    }
  } catch (error) {
    yield report(path, 'failed', causeOf(error));
  }
}

/** Every file under the paths, in order. Those to take in are `waiting`. */
export function walk(paths: string[]): FileReport[] {
  return paths.flatMap((path) => (path === STANDARD_INPUT ? [report(path, 'waiting')] : [...visit(path, [])]));
}
