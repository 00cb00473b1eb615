import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { problem } from '../api/exchange';

/** How long requests in flight get to finish at a stop. */
const GRACE_MS = 5000;
const MOST_REQUESTS = 4096;

type RequestObserver = (request: IncomingMessage, status: number, seconds: number) => void;

function refusalToListen(error: NodeJS.ErrnoException, host: string, port: number): string {
  if (error.code === 'EADDRINUSE') {
    return `Port ${port} on ${host} is in use, perhaps by another \`edicycle serve\`. Stop that, or choose another --port.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${error.message}`;
}

/** Holds the port from the first moment. Requests that come during the start-up wait for its end. */
export class WebServer {
  // Longer than the minute for which proxies reuse a connection, so that we never close one under them.
  readonly server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => this.take(request, response));
  private readonly early: Parameters<RequestListener>[] = [];
  private listener?: RequestListener;
  private observer?: RequestObserver;
  private inFlight = 0;
  private closing?: Promise<void>;

  static async listen({ host, port }: { host: string; port: number }): Promise<WebServer> {
    const web = new WebServer();
    await once(web.server.listen(port, host), 'listening').catch((cause) => {
      throw new Error(refusalToListen(cause, host, port), { cause });
    });
    return web;
  }

  get url(): string {
    const { address, port } = this.server.address() as AddressInfo;
    return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  }

  answerWith(listener: RequestListener, observer?: RequestObserver): void {
    this.observer = observer;
    this.listener = listener;
    for (const [request, response] of this.early.splice(0)) listener(request, response);
  }

  close(): Promise<void> {
    this.closing ??= new Promise((resolve) => {
      // A connection that was busy at the stop would otherwise be kept alive after its answer.
      const sweep = setInterval(() => this.server.closeIdleConnections(), 50);
      const finish = () => {
        clearInterval(sweep);
        clearTimeout(limit);
        this.server.closeAllConnections();
        resolve();
      };
      const limit = setTimeout(finish, this.listener ? GRACE_MS : 0);
      this.server.close(finish);
    });
    return this.closing;
  }

  private take(request: IncomingMessage, response: ServerResponse): void {
    if (this.closing) response.setHeader('Connection', 'close');
    const start = performance.now();
    response.on('close', () => {
      this.inFlight--;
      if (response.headersSent) this.observer?.(request, response.statusCode, (performance.now() - start) / 1000);
    });
    if (++this.inFlight > MOST_REQUESTS) {
      const { status, headers, body } = problem(503, 'Too many requests are in flight. Send this one again shortly.');
      response.writeHead(status, headers).end(body);
    } else if (this.listener) this.listener(request, response);
    else this.early.push([request, response]);
  }
}
