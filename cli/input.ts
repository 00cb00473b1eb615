import { createReadStream, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { printable } from './terminal';

export const STANDARD_INPUT = '-';

/** Reads a file, a pipe or standard input whole, and refuses one that is larger than `limit` bytes. */
export async function readInput(path: string, limit: number): Promise<Buffer> {
  const tooLarge = () => new Error(`larger than the limit of ${limit.toLocaleString('en')} bytes`);
  const stats = path === STANDARD_INPUT ? undefined : statSync(path);
  if (stats?.isFile()) {
    if (stats.size > limit) throw tooLarge();
    return readFileSync(path);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stats ? createReadStream(path) : process.stdin) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `no such file or directory`, without Node's code and system call around it. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return ('errno' in error && getSystemErrorMap().get(Number(error.errno))?.[1]) || error.message;
}

/** For `catch`: fails with the file's name in front of the cause. */
export function blame(path: string): (error: unknown) => never {
  return (cause) => {
    throw new Error(printable(`${path}: ${causeOf(cause)}`), { cause });
  };
}
