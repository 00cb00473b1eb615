import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const ROOM_NEEDED = 10 * 2 ** 30;

/** In memory where there is room: on a disk, tests would mostly wait for their databases to be flushed. */
export function scratchFolder(prefix: string): string {
  const memory = existsSync(MEMORY) && statfsSync(MEMORY);
  const parent = memory && memory.bavail * memory.bsize > ROOM_NEEDED ? MEMORY : tmpdir();
  return mkdtempSync(join(parent, prefix));
}
