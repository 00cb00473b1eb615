import { once } from 'node:events';
import { request as plain } from 'node:http';
import { request as secure } from 'node:https';
import { text } from 'node:stream/consumers';

/** As much of a browser as signing in takes: cookies, forms and redirects. `ca` is a certificate that it trusts. */
export function browserAt(site, { ca = undefined, headers: always = {} } = {}) {
  const cookies = new Map();
  const setCookies = [];
  const cookie = () => [...cookies].map((pair) => pair.join('=')).join('; ');

  async function send(address, { method = 'GET', body = undefined, headers = {} } = {}) {
    const url = new URL(address, site);
    const origin = method === 'POST' ? { origin: url.origin } : {};
    const options = { method, ca, headers: { cookie: cookie(), ...origin, ...always, ...headers } };
    const [response] = await once((url.protocol === 'https:' ? secure : plain)(url, options).end(body), 'response');
    for (const line of response.headers['set-cookie'] ?? []) {
      setCookies.push(line);
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return { url, status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  async function follow(answer) {
    const { url, headers } = await answer;
    return headers.location ? follow(send(new URL(headers.location, url))) : answer;
  }

  const submit = (address, fields) =>
    send(address, {
      method: 'POST',
      body: String(new URLSearchParams(fields)),
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    });
  const step = async (name, fields = {}) =>
    submit(`/api/auth/${name}`, { ...JSON.parse((await send('/api/auth/csrf')).body), ...fields });

  return {
    cookie,
    setCookies,
    send,
    follow,
    submit,
    step,
    /** Gives the code of the failure, or null. */
    async signIn(name, password) {
      const { body } = await step('callback/credentials', { name, password, json: 'true' });
      return new URL(JSON.parse(body).url).searchParams.get('error');
    },
    act: ({ id, page }, ...input) =>
      send(page, { method: 'POST', body: JSON.stringify(input), headers: { 'next-action': id } }),
  };
}
