import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { urlToHttpOptions } from 'node:url';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { Webhook } from 'standardwebhooks';
import type { FeedEvent } from '../../queries/views';
import { attemptEach } from '../attempts';
import type { Sender } from '../types';

interface WebhookOptions {
  url: string;
  secret: string;
  timeout: number;
  /** Refuses every address that is not a public one, as the connection is made. */
  publicOnly: boolean;
}

const PROTOCOLS = {
  'http:': { request: http.request, guard: new RequestFilteringHttpAgent({ keepAlive: true, timeout: 4000 }) },
  'https:': { request: https.request, guard: new RequestFilteringHttpsAgent({ keepAlive: true, timeout: 4000 }) },
};

function signerOf(secret: string): Webhook {
  try {
    return new Webhook(secret);
  } catch {
    throw new Error('The secret must be base64, with or without whsec_ before it.');
  }
}

function explain(error: Error, { timeout }: WebhookOptions): Error {
  if (error.name === 'AbortError') return new Error(`No answer within ${timeout / 1000} s.`);
  if (!/ is not allowed\. Because/.test(error.message)) return error;
  return new Error('The address is on a private network, and `deliveries.privateWebhooks` is not set.');
}

function refusal(status: number): Error {
  const redirect = status >= 300 && status < 400 ? ' Redirects are not followed.' : '';
  return new Error(`The receiver answered ${`${status} ${http.STATUS_CODES[status] ?? ''}`.trim()}.${redirect}`);
}

/** Posts each event as Standard Webhooks lays down. */
export function webhookSender(options: WebhookOptions): Sender {
  const url = URL.canParse(options.url) ? new URL(options.url) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new Error('The address is no http or https URL.');
  const { request, guard } = PROTOCOLS[url.protocol];
  const signer = signerOf(options.secret);

  const post = (event: FeedEvent) =>
    new Promise<void>((resolve, reject) => {
      const body = JSON.stringify(event);
      const seconds = Math.floor(Date.now() / 1000);
      const headers = {
        'content-type': 'application/json',
        'user-agent': 'edicycle',
        'webhook-id': event.id,
        'webhook-timestamp': seconds,
        'webhook-signature': signer.sign(event.id, new Date(seconds * 1000), body),
      };
      const agent = options.publicOnly ? guard : undefined;
      request(url, { method: 'POST', headers, agent, signal: AbortSignal.timeout(options.timeout) }, (response) => {
        const status = response.resume().statusCode ?? 0;
        if (status >= 200 && status < 300) resolve();
        else reject(refusal(status));
      })
        .on('error', (error) => reject(explain(error, options)))
        .end(body);
    });

  const probe = async () => {
    const { hostname, port } = urlToHttpOptions(url);
    const socket = connect(Number(port ?? (url.protocol === 'https:' ? 443 : 80)), hostname ?? undefined);
    await once(socket, 'connect', { signal: AbortSignal.timeout(options.timeout) })
      .catch((error) => Promise.reject(explain(error, options)))
      .finally(() => socket.destroy());
    return `${url.host} takes connections`;
  };

  return { batch: 32, probe, send: (parcels) => attemptEach(parcels, ({ event }) => post(event)) };
}
