import { Refusal } from '../auth/refusal';
import type { Principal } from '../auth/roles';
import { principalOfToken } from '../auth/tokens';
import type { Services } from '../runtime/services';
import type { ApiRequest } from './exchange';

export function bearerToken(authorization: string | undefined): string | undefined {
  return authorization && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}

/** Browsers send `Sec-Fetch-Site` only to HTTPS and to the local machine, and `Origin` with every write. */
function isSameOrigin(request: ApiRequest): boolean {
  const site = request.header('sec-fetch-site');
  if (site) return site === 'same-origin';
  const host = request.header('x-forwarded-host') ?? request.header('host');
  return host !== undefined && URL.parse(request.header('origin') ?? '')?.host === host;
}

export async function authenticate(services: Services, request: ApiRequest): Promise<Principal> {
  const token = bearerToken(request.header('authorization'));
  if (token) {
    const principal = await principalOfToken(services, token);
    if (!principal) throw new Refusal(401, 'The token is unknown, revoked or suspended.');
    return principal;
  }
  const principal = await request.session?.();
  if (!principal) throw new Refusal(401, 'Send "Authorization: Bearer TOKEN". `edicycle token create` makes a token.');
  // The browser attaches the cookie whichever site asks.
  if (request.method !== 'GET' && request.method !== 'HEAD' && !isSameOrigin(request)) {
    throw new Refusal(403, "A change made with the console's session must come from the console's own pages.");
  }
  return principal;
}
