import { Socket } from 'node:net';

/** This process's sockets to one database, so that all who wait on it can be failed at once when it hangs. */
class Sockets {
  private readonly live = new Set<Socket>();
  private refusal?: () => Error;

  /** For node-postgres's option `stream`. */
  readonly open = (): Socket => {
    const socket = new Socket();
    this.live.add(socket.once('close', () => this.live.delete(socket)));
    const error = this.refusal?.();
    // Not before its client has called `connect`, which would revive it.
    if (error) process.nextTick(() => socket.destroy(error));
    return socket;
  };

  /** Fails those that are open, and each new one until `admit`. */
  cut(refusal: () => Error): void {
    this.refusal = refusal;
    for (const socket of this.live) socket.destroy(refusal());
  }

  admit(): void {
    this.refusal = undefined;
  }
}

const byAddress = new Map<string, Sockets>();

export function socketsTo(connectionString: string): Sockets {
  const sockets = byAddress.get(connectionString) ?? new Sockets();
  byAddress.set(connectionString, sockets);
  return sockets;
}
