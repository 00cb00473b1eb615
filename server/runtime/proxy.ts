// What a reverse proxy hides: the browser's address, and the one that it asked for.
import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';

/** Set on each request before Next sees it, whatever the client sent under that name. */
export const CLIENT_ADDRESS = 'x-edicycle-client';

/** Whether the browser speaks HTTPS. A client that lies about it harms only itself. */
export function isSecure(forwardedProtocol: unknown): boolean {
  const site = process.env.NEXTAUTH_URL;
  return site ? site.startsWith('https://') : forwardedProtocol === 'https';
}

export function publicAddress(): URL | null {
  const given = process.env.NEXTAUTH_URL;
  if (!given) return null;
  const url = URL.parse(given);
  if (url && /^https?:\/\//.test(given) && /^\/(api\/auth\/?)?$/.test(url.pathname)) return url;
  throw new Error("NEXTAUTH_URL must be the console's public address with no path, such as https://edi.example.com.");
}

export function trustedProxies() {
  const named = process.env.EDICYCLE_PROXIES?.split(/[\s,]+/).filter(Boolean) ?? [];
  try {
    return proxyAddress.compile(['loopback', ...named]);
  } catch (cause) {
    throw new Error(`EDICYCLE_PROXIES takes addresses and ranges, such as 10.0.0.0/8: ${(cause as Error).message}`);
  }
}

/** Reads the environment, and gives what completes a request's headers. */
export function behindProxy(): (request: IncomingMessage) => void {
  const site = publicAddress();
  const trusted = trustedProxies();
  return (request) => {
    const { headers } = request;
    // Some proxies add the client's port, which changes with each connection.
    headers[CLIENT_ADDRESS] = proxyAddress(request, trusted)?.replace(/(?<=^[\d.]+|\]):\d+$/, '');
    // Writes must come from the host that was asked for, and many proxies put their own in its place.
    if (site && headers.origin === site.origin) headers['x-forwarded-host'] = site.host;
  };
}
