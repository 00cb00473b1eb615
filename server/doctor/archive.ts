import { existsSync } from 'node:fs';
import { access, constants, mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { FolderVault } from '../archive/vaults/folder';
import { Vaults } from '../archive/vaults/vaults';
import type { Services } from '../runtime/services';

/** Writes as the archive does, and leaves nothing behind, not even a folder that would belong to another user. */
async function tryWriting(dataDir: string): Promise<void> {
  const root = join(dataDir, 'archive');
  const trial = await mkdtemp(join(existsSync(root) ? root : dataDir, '.trial-'));
  try {
    const vault = new FolderVault(trial);
    await vault.write('trial/object', Buffer.from('trial'));
    await vault.flush();
  } finally {
    await rm(trial, { recursive: true, force: true });
  }
  for (const entry of existsSync(root) ? await readdir(root, { withFileTypes: true }) : []) {
    if (entry.isDirectory() && entry.name !== 'lost+found') await access(join(root, entry.name), constants.W_OK);
  }
}

export async function checkArchive(services: Services): Promise<string> {
  if (services.settings.current().archive.s3) {
    const stopper = new AbortController();
    const { id } = await new Vaults(services, stopper.signal).current().finally(() => stopper.abort());
    return `${id}, with Object Lock`;
  }
  await tryWriting(services.dataDir).catch((cause) => {
    throw new Error(`It cannot be written: ${cause.message}`, { cause });
  });
  return 'In the data folder, and it can be written';
}
