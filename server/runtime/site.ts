import { randomBytes } from 'node:crypto';
import type { RequestListener, Server, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { answerDirectly, readDirectly } from '../api/node';
import { setCurrentServices } from './current';
import { createOnce, readText } from './files';
import { behindProxy, isSecure } from './proxy';
import { securityHeaders } from './security-headers';
import type { Services } from './services';

function configureSignIn({ dataDir }: Services): void {
  if (!process.env.NEXTAUTH_SECRET) {
    const file = join(dataDir, 'session-secret');
    createOnce(file, () => randomBytes(32).toString('base64url'));
    process.env.NEXTAUTH_SECRET = readText(file).trim();
  }
  // With no address given, next-auth takes each request's own, so that any name and port of this machine work.
  if (!process.env.NEXTAUTH_URL) process.env.AUTH_TRUST_HOST = 'true';
}

/** Next answers a path that it cannot decode with a 500. */
function isWellEncoded(url = ''): boolean {
  try {
    decodeURIComponent(url.split('?')[0] ?? '');
    return true;
  } catch {
    return false;
  }
}

/** Next answers any page that throws with a 500, and gives a page no way to choose another status. */
function blameOutage(response: ServerResponse, { outages }: Services): void {
  const { writeHead } = response;
  response.writeHead = (status: number, ...rest: unknown[]) => {
    const passes = status === 500 && outages.databaseIsAway;
    if (passes) response.setHeader('retry-after', '1');
    return Reflect.apply(writeHead, response, [passes ? 503 : status, ...rest]);
  };
}

/** Everything served over HTTP: the intake calls and programs' reads directly, and the rest by Next, in this process. */
export async function openSite(
  services: Services,
  httpServer: Server,
  { dev = false }: { dev?: boolean },
): Promise<RequestListener> {
  setCurrentServices(services);
  configureSignIn(services);
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const completeHeaders = behindProxy();
  const next: typeof import('next').default = createRequire(import.meta.url)('next');
  const { address: hostname, port } = httpServer.address() as AddressInfo;
  // Next posts an action to itself when the page has changed meanwhile, and would use the proxy's https to do it.
  process.env.__NEXT_PRIVATE_ORIGIN = `http://${isIPv6(hostname) ? `[${hostname}]` : hostname}:${port}`;
  const app = next({ dir: services.packageRoot, dev, hostname, port, httpServer });
  await app.prepare();
  const toNext = app.getRequestHandler();

  return (request, response) => {
    if (answerDirectly(services, request, response)) return;
    completeHeaders(request);
    const headers = securityHeaders({ dev, secure: isSecure(request.headers['x-forwarded-proto']) });
    response.setHeaders(headers);
    // Next finds the nonce for its scripts in the request.
    request.headers['content-security-policy'] = headers.get('Content-Security-Policy');
    if (!isWellEncoded(request.url)) {
      response.writeHead(400, { 'content-type': 'text/plain' }).end('The path has a % that encodes nothing.');
      return;
    }
    if (readDirectly(services, request, response)) return;
    blameOutage(response, services);
    toNext(request, response).catch((error) => {
      services.logger.error({ err: error }, 'A request failed.');
      if (!response.headersSent) response.writeHead(500);
      response.end();
    });
  };
}
