import iconv from 'iconv-lite';
import type { FeedEvent } from '../queries/views';

function encode(content: string, charset: string): Buffer {
  const bytes = Buffer.from(iconv.encode(content, charset));
  // What a character set lacks would become '?', which is EDIFACT's release character.
  if (iconv.decode(bytes, charset, { stripBOM: false }) !== content) {
    throw new Error(`The document holds characters that ${charset} cannot carry.`);
  }
  return bytes;
}

/** A document in its character set, or any other message as JSON. Its name is the same on every attempt. */
export function fileOf(event: FeedEvent): { name: string; bytes: Buffer } {
  const { content, documentType, charset } = event.data;
  const named = (kind: unknown, extension: string) =>
    `${String(kind)
      .slice(0, 80)
      .replace(/[^\w-]/g, '-')}_${event.id}.${extension}`;
  if (typeof content !== 'string')
    return { name: named(event.type, 'json'), bytes: Buffer.from(JSON.stringify(event)) };
  return {
    name: named(documentType ?? event.type, content.startsWith('<') ? 'xml' : 'edi'),
    bytes: encode(content, String(charset ?? 'utf-8')),
  };
}
