// What calls in flight may hold of this process. One that finds no room is told to come back.
import { PassThrough, pipeline, Readable } from 'node:stream';
import { Refusal } from '../auth/refusal';
import type { ApiRequest, ApiResponse } from './exchange';

const MEGABYTE = 2 ** 20;
const ROOMS = {
  /** In bytes: the largest file, and the largest array of events beside it. */
  bodies: { size: 160 * MEGABYTE, full: 'Too many large bodies are being taken in.' },
  /** In bytes. */
  downloads: { size: 160 * MEGABYTE, full: 'Too many exports and large files are being read.' },
  /** In calls. Each waits for one of a few connections to the database. */
  reads: { size: 256, full: 'Too many reads are waiting.' },
};
type Room = keyof typeof ROOMS;

/** An export holds a page of rows in several forms, and keeps a connection to the database busy. */
export const EXPORT_BYTES = 32 * MEGABYTE;
/** Bodies and files up to this size are bounded by the number of requests, and never refused for want of room. */
export const SMALL_BYTES = 16 * 1024;
const PIECE_BYTES = 64 * 1024;
export const STALLED_AFTER_MS = 60_000;

// Next bundles its own copy of this module, so the two copies meet on globalThis.
const slot = globalThis as { edicycleRoom?: Record<Room, number> };
slot.edicycleRoom ??= { bodies: 0, downloads: 0, reads: 0 };
const used = slot.edicycleRoom;
const holdings = new WeakMap<ApiRequest, Record<Room, number>>();

/** Counts only within `withRoom`. A call that has a room to itself always fits. */
export function takeRoom(request: ApiRequest, room: Room, amount: number): void {
  const held = holdings.get(request);
  if (!held) return;
  const { size, full } = ROOMS[room];
  if (used[room] + amount > size && used[room] > held[room]) {
    throw new Refusal(503, `${full} Send the same call again shortly.`);
  }
  used[room] += amount;
  held[room] += amount;
}

function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) yield bytes.subarray(start, start + PIECE_BYTES);
}

/** Breaks off when its reader takes nothing for too long. */
function watched(source: Readable, ended: () => void): Readable {
  const stream = new PassThrough();
  const stalled = setTimeout(() => stream.destroy(new Error('The download stalled.')), STALLED_AFTER_MS).unref();
  stream.on('close', () => {
    clearTimeout(stalled);
    ended();
  });
  // The reader of `stream` is told of any failure.
  pipeline(source, stream, () => {});
  stream.on('error', () => {});
  source.on('data', () => stalled.refresh());
  return stream;
}

/** Frees what the call took once it is answered, or for a download once that is read. `answer` must not throw. */
export async function withRoom(request: ApiRequest, answer: () => Promise<ApiResponse>): Promise<ApiResponse> {
  const held = { bodies: 0, downloads: 0, reads: 0 };
  holdings.set(request, held);
  const response = await answer();
  holdings.delete(request);
  used.bodies -= held.bodies;
  used.reads -= held.reads;
  const free = () => {
    used.downloads -= held.downloads;
  };
  const { body } = response;
  if (held.downloads === 0 || typeof body === 'string' || request.method === 'HEAD') {
    free();
    return response;
  }
  if (body instanceof Readable) return { ...response, body: watched(body, free) };
  const headers = { ...response.headers, 'content-length': String(body.length) };
  return { ...response, headers, body: watched(Readable.from(piecesOf(body), { objectMode: false }), free) };
}
