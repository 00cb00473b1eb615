import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { demandDataFolder, resolveDataDir } from '../server/runtime/paths';
import type { Services } from '../server/runtime/services';

/** Exit statuses, beside 0 for done. */
export const FAULT = 1;
export const WRONG_USAGE = 2;

/** Every command takes `--data`: cli/main.ts adds it. */
export const dataDirOf = (command: Command): string => resolveDataDir(command.optsWithGlobals().data);

/** Prints a command's answer: one JSON value if it was given `--json`, else the text. */
export function print(command: Command, value: unknown, text: () => string): void {
  const output = command.optsWithGlobals().json ? JSON.stringify(value, null, 2) : text();
  if (output) process.stdout.write(`${output}\n`);
}

const PIECE_LENGTH = 64 * 1024;

/** For more than should be held at once: it takes lines no faster than they are read. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  const write = (text: string) => new Promise((done) => process.stdout.write(text, done));
  let piece = '';
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    await write(piece);
    piece = '';
  }
  await write(piece);
}

/** The input or a check is at fault. The command still ends in good order. */
export function markFault(): void {
  process.exitCode = FAULT;
}

/** Resolves on the first request to stop. */
export async function stopRequested(): Promise<NodeJS.Signals> {
  const first = await new Promise<NodeJS.Signals>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  // npm repeats a terminal's Ctrl-C at once. One that comes later is a person who will not wait.
  setTimeout(() => process.on('SIGINT', () => process.exit(FAULT)), 2000).unref();
  return first;
}

/** Runs `work` on the data folder, whether or not a server is using it, and leaves nothing running, even on Ctrl-C. */
export async function withServices<T>(command: Command, work: (services: Services) => Promise<T>): Promise<T> {
  const stopped = stopRequested();
  const { openServices } = await import('../server/runtime/services');
  const services = await openServices({ dataDir: dataDirOf(command) });
  const interrupted = stopped.then((signal) => Promise.reject(new Error(`Stopped by ${signal} before the end.`)));
  try {
    // A request to stop that came during the start is seen before any work begins.
    await Promise.race([interrupted, setImmediate()]);
    if (process.env.DATABASE_URL) {
      const { Peers } = await import('../server/runtime/peers');
      await Promise.race([interrupted, new Peers(services).demandAgreement()]);
    }
    return await Promise.race([interrupted, work(services)]);
  } finally {
    await services.close();
  }
}

/** The same for a command that vouches for the data, and so must not start an empty installation. */
export async function withKeptData<T>(command: Command, work: (services: Services) => Promise<T>): Promise<T> {
  demandDataFolder(dataDirOf(command), process.env.DATABASE_URL);
  return withServices(command, work);
}
