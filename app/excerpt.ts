import { maskSecrets } from '@/server/documents/mask';
import { readContent } from '@/server/intake/content';
import type { Services } from '@/server/runtime/services';

const SHOWN_BYTES = 128 * 1024;

export interface Excerpt {
  text: string;
  /** In bytes. */
  shown: number;
  size: number;
}

/** The start of a file, with its secrets masked. */
export async function excerptOf(services: Services, file: string): Promise<Excerpt> {
  const bytes = maskSecrets((await readContent(services.db, file)) ?? Buffer.alloc(0));
  const start = bytes.subarray(0, SHOWN_BYTES);
  return { text: start.toString(), shown: start.length, size: bytes.length };
}
