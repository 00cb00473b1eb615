// Child processes and scratch folders. Whatever is left of them goes when a row ends, however it ends.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// The benchmark must never reach a real database, queue or broker, nor report to anyone.
const { DATABASE_URL, REDIS_URL, KAFKA_BROKERS, NEXTAUTH_URL, SMTP_URL, ...inherited } = process.env;
const ENVIRONMENT = { ...inherited, DO_NOT_TRACK: '1', SCARF_ANALYTICS: 'false' };

const undoings: (() => unknown)[] = [];

export function atEnd(undo: () => unknown): void {
  undoings.push(undo);
}

/** Undoes, last first, all that was left to `atEnd` but the first `kept`. */
export async function cleanUp(kept = 0): Promise<void> {
  while (undoings.length > kept) await Promise.resolve().then(undoings.pop()).catch(console.error);
}

export async function tidily<Result>(work: () => Promise<Result>): Promise<Result> {
  const kept = undoings.length;
  return work().finally(() => cleanUp(kept));
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'edicycle-bench-'));
  // Under root the database runs as another account, which must reach its folder.
  chmodSync(folder, 0o711);
  atEnd(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export class Program {
  readonly child: ChildProcess;
  private printed = '';
  private complaints = '';
  private readonly ended: Promise<unknown>;

  constructor(
    private readonly command: string[],
    variables: Record<string, string> = {},
  ) {
    const [file = '', ...args] = command;
    this.child = spawn(file, args, { env: { ...ENVIRONMENT, ...variables }, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child.stdout?.setEncoding('utf8').on('data', (text) => (this.printed += text));
    this.child.stderr?.setEncoding('utf8').on('data', (text) => (this.complaints += text));
    this.ended = once(this.child, 'close').catch((error) => (this.complaints += error.message));
    atEnd(() => this.stop());
  }

  /** All of its standard output, once it has ended well. */
  async output(): Promise<string> {
    await this.ended;
    if (this.child.exitCode !== 0) throw this.failure();
    return this.printed;
  }

  /** Waits for it to print something, and gives that. */
  prints(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const found = pattern.exec(this.printed);
        if (found) resolve(found);
        else this.child.stdout?.once('data', look);
      };
      look();
      void this.ended.then(() => reject(this.failure()));
    });
  }

  /** Fails if the program ends before the work does. */
  outlives<Result>(work: Promise<Result>): Promise<Result> {
    return Promise.race([work, this.ended.then(() => Promise.reject(this.failure()))]);
  }

  async stop(): Promise<void> {
    this.child.kill('SIGTERM');
    await this.ended;
  }

  private failure(): Error {
    return new Error(`${this.command.join(' ')} ended.\n${this.complaints.slice(-1500) || this.printed.slice(-1500)}`);
  }
}
