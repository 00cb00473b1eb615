import { once } from 'node:events';
import { createServer } from 'node:http';
import { createToken } from '../../auth/tokens';
import { afterThisTest, testServices } from '../../runtime/testing';
import { answerDirectly, readDirectly } from '../node';
import { answer } from '../web';

/** The API on real services, as `serve` wires it: the intake calls over a socket, the rest through the Fetch door. */
export async function testApi(options?) {
  const services = await testServices(options);
  const server = createServer(
    (req, res) => answerDirectly(services, req, res) || readDirectly(services, req, res) || res.writeHead(421).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterThisTest(async () => server.close().closeAllConnections());
  const root = `http://127.0.0.1:${server.address().port}/api/v1`;

  function client(token, session = null) {
    async function call(method, path, body?, headers = {}) {
      const raw =
        body === undefined || typeof body === 'string' || body instanceof Uint8Array || body instanceof ReadableStream;
      const init = {
        method,
        body: raw ? body : JSON.stringify(body),
        duplex: 'half',
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      };
      const direct = token && method === 'POST' && /^\/(events|interchanges)(\?|$)/.test(path);
      const response = await (direct
        ? fetch(root + path, init)
        : answer(services, new Request(root + path, init), async () => session));
      const text = await response.text();
      const isJson = response.headers.get('content-type')?.endsWith('json');
      return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
    }
    return {
      call,
      get: (path) => call('GET', path),
      post: (path, body, headers?) => call('POST', path, body, headers),
    };
  }

  const as = async (role, name = role) => client(await createToken(services, { name, role }));
  return { services, root, client, as, ...(await as('admin')) };
}
