// Loaded before the server: tells of each connection that it opens, and lets none leave the machine.
import { Socket } from 'node:net';

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const { host = 'localhost', port } = typeof first === 'object' ? first : { port: first, host: second };
  if (!Number(port)) return connect.apply(this, args);
  process.stderr.write(`Connecting to ${host}:${port}\n`);
  if (!['127.0.0.1', 'localhost'].includes(host)) throw new Error(`${host} is not this machine.`);
  return connect.apply(this, args);
};
