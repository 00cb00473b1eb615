import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** Drops the byte order mark that some editors write. */
export const readText = (file: string): string => new TextDecoder().decode(readFileSync(file));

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
