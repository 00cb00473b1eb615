import { randomUUID } from 'node:crypto';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { decodeText } from './decode';

export const readText = (file: string): string => decodeText(readFileSync(file));

/** PostgreSQL's log grows by this much at a time. */
const LEAST_ROOM = 16 * 2 ** 20;

export function isFull(folder: string): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some file systems give no figures.
  return blocks > 0 && bavail * bsize < LEAST_ROOM;
}

/** With its parents. Node's asynchronous form reports a full disk as ENOENT, so a failure is put to the other. */
export function makeFolder(folder: string | Buffer, mode?: number): Promise<unknown> {
  const options = { recursive: true, mode };
  return mkdir(folder, options).catch(() => mkdirSync(folder, options));
}

function writeBeside(file: string, content: string, mode: number): string {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, content, { mode, flush: true });
  return draft;
}

/** Makes a private file unless it exists. Of several processes that try at once, all see one whole content. */
export function createOnce(file: string, content: () => string): void {
  if (existsSync(file)) return;
  const draft = writeBeside(file, content(), 0o600);
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}

export function replaceFile(file: string, content: string): void {
  const target = realpathSync(file);
  renameSync(writeBeside(target, content, statSync(target).mode), target);
}
