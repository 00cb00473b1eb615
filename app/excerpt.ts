import { decode, narrow } from '@/server/documents/edi/charset';
import { maskSecrets } from '@/server/documents/mask';
import type { Delimiters, Interchange } from '@/server/documents/model';

export const SHOWN_BYTES = 128 * 1024;

export interface Excerpt {
  text: string;
  cut: boolean;
}

/** A cut inside a UTF-8 character would make the whole look like another encoding. */
function startOf(bytes: Buffer): Buffer {
  let end = SHOWN_BYTES;
  while (end > SHOWN_BYTES - 3 && ((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
  return bytes.subarray(0, end);
}

/** Adds line breaks only: each character of the file stays on show. */
function segmentALine(text: string, { segment, release }: Delimiters): string {
  if (/[\r\n]/.test(segment)) return text;
  const parts = text.split(segment);
  return parts.reduce((lines, part, index) => {
    const escaped = release !== undefined && parts[index - 1]?.endsWith(release);
    return lines + segment + (escaped || /^[\r\n]|^$/.test(part) ? '' : '\n') + part;
  });
}

/** The start of a file, with its secrets masked. `envelope` is that of a document in it. */
export function excerptOf(file: Buffer, envelope?: Interchange): Excerpt {
  // EDI is masked segment by segment, so the rest of a large file can be spared. Other formats need all of it.
  const masked = narrow(maskSecrets(envelope?.delimiters ? file.subarray(0, 4 * SHOWN_BYTES) : file));
  const { text } = decode(startOf(masked), envelope?.version?.split(':')[0]);
  return {
    text: envelope?.delimiters ? segmentALine(text, envelope.delimiters) : text,
    cut: masked.length > SHOWN_BYTES,
  };
}
