import { randomBytes } from 'node:crypto';
import type { RequestListener, Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { answerDirectly } from '../api/node';
import { setCurrentServices } from './current';
import { createOnce, readText } from './files';
import type { Services } from './services';

function securityHeaders(dev: boolean): Map<string, string> {
  // Next starts each page with inline scripts, and its development mode also evaluates code.
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'unsafe-inline'${dev ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'self'",
    "frame-ancestors 'none'",
  ];
  return new Map([
    ['Content-Security-Policy', policy.join('; ')],
    ['Cross-Origin-Opener-Policy', 'same-origin'],
    ['Referrer-Policy', 'same-origin'],
    ['X-Content-Type-Options', 'nosniff'],
    ['X-Frame-Options', 'DENY'],
  ]);
}

function configureSignIn(dataDir: string): void {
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

/** Everything served over HTTP: the intake calls directly, and the rest by Next, in this process. */
export async function openSite(
  services: Services,
  httpServer: Server,
  { dev = false }: { dev?: boolean },
): Promise<RequestListener> {
  setCurrentServices(services);
  configureSignIn(services.dataDir);
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const next: typeof import('next').default = createRequire(import.meta.url)('next');
  const { address: hostname, port } = httpServer.address() as AddressInfo;
  const app = next({ dir: services.packageRoot, dev, webpack: true, hostname, port, httpServer });
  await app.prepare();
  const toNext = app.getRequestHandler();
  const headers = securityHeaders(dev);

  return (request, response) => {
    if (answerDirectly(services, request, response)) return;
    response.setHeaders(headers);
    if (!isWellEncoded(request.url)) {
      response.writeHead(400, { 'content-type': 'text/plain' }).end('The path has a % that encodes nothing.');
      return;
    }
    toNext(request, response).catch((error) => {
      services.logger.error({ err: error }, 'A request failed.');
      if (!response.headersSent) response.writeHead(500);
      response.end();
    });
  };
}
