import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { afterThisTest } from '../../../server/runtime/testing';

export const CLIENT_SECRET = 'known to the provider and to edicycle';

/** A real OpenID provider. `people` has each subject's claims, which it gives from its userinfo endpoint. */
export async function startProvider(site, people) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterThisTest(async () => server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      { client_id: 'edicycle', client_secret: CLIENT_SECRET, redirect_uris: [`${site}/api/auth/callback/oidc`] },
    ],
    claims: { openid: ['sub'], profile: ['preferred_username', 'groups'] },
    pkce: { required: () => true },
    cookies: { keys: ['for this test'] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });
  server.on('request', provider.callback());
  return issuer;
}

/** Fills in the provider's own two forms, and gives the address with which it sends the browser back. */
export async function authorise({ follow, send, submit }, address, login) {
  const form = await follow(send(address));
  const consent = await follow(submit(form.url, { prompt: 'login', login, password: 'any' }));
  const resume = await submit(consent.url, { prompt: 'consent' });
  return (await send(resume.headers.location)).headers.location;
}
