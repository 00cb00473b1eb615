import type { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { noop } from 'es-toolkit';
import { isRefusal, Refusal } from '../auth/refusal';
import type { ApiRequest } from './exchange';
import { SMALL_BYTES, STALLED_AFTER_MS, takeRoom } from './room';

const MOST_JSON_VALUES = 3_000_000;
const MOST_IN_CHUNKS = 4 * 2 ** 20;
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');
const utf8 = new TextDecoder('utf-8', { fatal: true });

function tooLarge(limit: number): Refusal {
  return new Refusal(413, `The body is larger than the limit of ${limit.toLocaleString('en')} bytes.`);
}

/** Fails as soon as the stream passes the limit, or finds no room. `declared` bytes have their room already. */
function collect(request: ApiRequest, stream: Readable, limit: number, declared = 0): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const hasRoom = declared > SMALL_BYTES;
    // A large body is written straight to its place, and so is never held twice.
    let whole = hasRoom ? Buffer.allocUnsafe(declared) : undefined;
    const chunks: Buffer[] = [];
    let size = 0;
    const letGo = () => {
      clearTimeout(stalled);
      stream.off('data', keep).off('end', finish);
      whole = undefined;
      chunks.length = 0;
    };
    const fail = (error: unknown) => {
      // The rest flows on and is dropped: closing the connection would keep the client from reading the answer.
      letGo();
      reject(error);
    };
    const stalled = whole && setTimeout(() => fail(new Refusal(408, 'The body has stopped coming.')), STALLED_AFTER_MS);
    const keep = (chunk: Buffer) => {
      try {
        stalled?.refresh();
        size += chunk.length;
        if (size > limit) throw tooLarge(limit);
        if (!hasRoom && size > SMALL_BYTES) takeRoom(request, 'bodies', chunk.length);
        if (whole) return chunk.copy(whole, size - chunk.length);
        chunks.push(chunk);
        if (size <= MOST_IN_CHUNKS) return;
        // It takes memory only as far as it is written.
        whole = Buffer.allocUnsafe(limit);
        Buffer.concat(chunks.splice(0)).copy(whole);
      } catch (error) {
        fail(error);
      }
    };
    const finish = () => {
      resolve(whole?.subarray(0, size) ?? (chunks.length > 1 ? Buffer.concat(chunks) : (chunks[0] ?? Buffer.alloc(0))));
      letGo();
      // The stream lives until the answer is sent, and through this listener would keep the body.
      stream.off('error', fail).on('error', noop);
    };
    stream.on('data', keep).on('end', finish).on('error', fail);
  });
}

const cutShort = () => new Refusal(400, 'The body was cut short.');

async function collectSent(request: ApiRequest, limit: number): Promise<Buffer> {
  const declared = Number(request.header('content-length'));
  if (declared > limit) throw tooLarge(limit);
  if (declared > SMALL_BYTES) takeRoom(request, 'bodies', declared);
  const stream = request.body();
  if (stream.destroyed) throw cutShort();
  try {
    return await collect(request, stream, limit, declared);
  } catch (error) {
    throw isRefusal(error) ? error : cutShort();
  }
}

async function collectGzip(request: ApiRequest, limit: number): Promise<Buffer> {
  const sent = await collectSent(request, limit);
  const inflating = createGunzip().end(sent);
  try {
    return await collect(request, inflating, limit);
  } catch (error) {
    inflating.destroy();
    if (isRefusal(error)) throw error;
    throw new Refusal(400, `Content-Encoding: the body is not valid gzip (${(error as Error).message}).`);
  }
}

/** The limit holds for the bytes sent, and again for what they inflate to. */
export function readBytes(request: ApiRequest, limit: number): Promise<Buffer> {
  const encoding = request.header('content-encoding')?.toLowerCase() || 'identity';
  if (encoding === 'identity') return collectSent(request, limit);
  if (encoding === 'gzip') return collectGzip(request, limit);
  throw new Refusal(415, `Content-Encoding: ${encoding} is not supported. Send gzip, or the bytes as they are.`);
}

/** Counted before parsing, by what stands between values: as an object in memory, `{}` takes thirty times its size. */
function demandFewValues(bytes: Buffer): void {
  let values = 0;
  let inText = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inText = !inText;
    else if (byte === BACKSLASH) at++;
    else if (!inText && (byte === COMMA || byte === BRACKET || byte === BRACE) && ++values > MOST_JSON_VALUES)
      throw new Refusal(413, `The body has more than the limit of ${MOST_JSON_VALUES.toLocaleString('en')} values.`);
  }
}

export function parseJson(bytes: Buffer): unknown {
  if (bytes.length > MOST_JSON_VALUES) demandFewValues(bytes);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new Refusal(400, `The body is not JSON in UTF-8: ${error instanceof Error ? error.message : error}.`);
  }
}
