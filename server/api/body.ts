import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Refusal } from '../auth/refusal';
import type { ApiRequest } from './exchange';

const inflate = promisify(gunzip);
const utf8 = new TextDecoder('utf-8', { fatal: true });

function tooLarge(limit: number): Refusal {
  return new Refusal(413, `The body is larger than the limit of ${limit.toLocaleString('en')} bytes.`);
}

function collect(request: ApiRequest, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.header('content-length')) > limit) return reject(tooLarge(limit));
    const cutShort = () => reject(new Refusal(400, 'The body was cut short.'));
    const stream = request.body();
    if (stream.destroyed) return cutShort();
    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) return chunks.push(chunk);
      // The rest flows on and is dropped: closing the connection would keep the client from reading the answer.
      stream.off('data', keep);
      chunks.length = 0;
      reject(tooLarge(limit));
    };
    stream.on('data', keep);
    stream.on('end', () => resolve(chunks.length > 1 ? Buffer.concat(chunks) : (chunks[0] ?? Buffer.alloc(0))));
    stream.on('error', cutShort);
  });
}

async function collectGzip(request: ApiRequest, limit: number): Promise<Buffer> {
  return inflate(await collect(request, limit), { maxOutputLength: limit }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit);
    throw new Refusal(400, `Content-Encoding: the body is not valid gzip (${error.message}).`);
  });
}

/** The limit holds for the bytes sent, and again for what they inflate to. */
export function readBytes(request: ApiRequest, limit: number): Promise<Buffer> {
  const encoding = request.header('content-encoding')?.toLowerCase() || 'identity';
  if (encoding === 'identity') return collect(request, limit);
  if (encoding === 'gzip') return collectGzip(request, limit);
  throw new Refusal(415, `Content-Encoding: ${encoding} is not supported. Send gzip, or the bytes as they are.`);
}

export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new Refusal(400, `The body is not JSON in UTF-8: ${error instanceof Error ? error.message : error}.`);
  }
}
