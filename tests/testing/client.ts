import { expect } from 'vitest';

/** Calls a running server's API as a user's script would, and throws on any answer but 2xx. */
export function apiOf(server: { url: string }, token: string) {
  return async (path: string, body?: unknown) => {
    const response = await fetch(`${server.url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body ? JSON.stringify(body) : undefined,
    });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json();
  };
}

export const healthOf = async (server: { url: string }) => (await fetch(`${server.url}/api/health`)).status;

export const order = (key: string) => ({ id: key, event: 'create', process: 'purchase-order', key });

export const passwordOf = (server) => /Password: (\S+)/.exec(server.output.stdout)?.[1];

/** Signs in as the console's form does, and gives the session's cookies. */
export async function signIn(url, password) {
  const cookiesOf = (response) => response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const answer = await fetch(`${url}/api/auth/callback/credentials`, {
    method: 'POST',
    headers: { cookie: cookiesOf(csrf).join('; ') },
    body: new URLSearchParams({ ...(await csrf.json()), name: 'admin', password, json: 'true' }),
  });
  expect((await answer.json()).url).toContain(url);
  return cookiesOf(answer).join('; ');
}
