import { once } from 'node:events';
import { Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';

const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** A GET, or a POST if there is a body. Not `fetch`, which would take twice the time from the cores that are measured. */
export async function exchange(url: string, headers: OutgoingHttpHeaders, body?: string | Buffer) {
  const outgoing = request(url, { agent, headers, method: body === undefined ? 'GET' : 'POST' }).end(body);
  const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
  const pieces: Buffer[] = [];
  await once(
    response.on('data', (piece) => pieces.push(piece)),
    'end',
  );
  const text = Buffer.concat(pieces).toString();
  if (response.statusCode !== 200 && response.statusCode !== 201)
    throw new Error(`${url} answered ${response.statusCode}: ${text.slice(0, 300)}`);
  return { text, cookies: response.headers['set-cookie']?.map((cookie) => cookie.split(';')[0]).join('; ') };
}

export async function callJson<Answer>(url: string, headers: OutgoingHttpHeaders, body?: unknown): Promise<Answer> {
  const sent = Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const { text } = await exchange(
    url,
    { 'content-type': 'application/json', accept: 'application/json', ...headers },
    sent,
  );
  return JSON.parse(text);
}
