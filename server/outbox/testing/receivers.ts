import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';
import { vi } from 'vitest';
import { afterThisTest } from '../../runtime/testing';

export const SECRET = `whsec_${Buffer.from('a secret of twenty-four+').toString('base64')}`;

function setVariable(name, value) {
  vi.stubEnv(name, value);
  afterThisTest(async () => vi.unstubAllEnvs());
}

/** Verifies signatures. `answer` gives a status, 'reset' or 'hang'. NAME_URL and NAME_SECRET lead to it. */
export async function startReceiver(name = 'HOOK', answer = (_event): number | string | Promise<number> => 204) {
  const receiver = { answer, taken: [], requests: 0, url: '' };
  const server = createServer(async (request, response) => {
    receiver.requests++;
    let event: { id: string };
    try {
      event = new Webhook(SECRET).verify(await text(request), request.headers);
    } catch {
      return response.writeHead(401).end();
    }
    const status = event.id === request.headers['webhook-id'] ? await receiver.answer(event) : 400;
    if (status === 'reset') return request.socket.destroy();
    if (status === 'hang') return;
    if (status < 300) receiver.taken.push(event);
    response.writeHead(status, { location: `${receiver.url}/elsewhere` }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterThisTest(async () => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${server.address().port}/hook`;
  setVariable(`${name}_URL`, receiver.url);
  setVariable(`${name}_SECRET`, SECRET);
  return receiver;
}

/** SMTP_URL leads to it. It has no mailbox for `nobody@`. */
export async function startMailServer() {
  const inbox = { mails: [], refuses: () => false };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _, done) => done(address.startsWith('nobody@') ? new Error('No such mailbox') : null),
    async onData(stream, { envelope }, done) {
      const mail = await simpleParser(stream);
      if (inbox.refuses()) return done(Object.assign(new Error('Try again later'), { responseCode: 451 }));
      inbox.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterThisTest(() => new Promise((closed) => server.close(closed)));
  setVariable('SMTP_URL', `smtp://127.0.0.1:${server.server.address().port}`);
  return inbox;
}
