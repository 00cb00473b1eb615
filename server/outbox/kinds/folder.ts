import { access, constants, mkdir, open, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { attemptEach } from '../attempts';
import { fileOf } from '../file';
import type { DestinationOf } from '../settings';
import type { Parcel, Sender } from '../types';

/** A folder of its own, since OpenAS2 sends every file of its outbox, whatever its name, but enters no folder. */
const DRAFTS = '.edicycle';

function folderFor(path: string, { partner }: Parcel): string {
  if (!path.includes('{partner}')) return path;
  if (!partner) throw new Error('The path holds {partner}, and this message is bound for none.');
  if (/^\.|[/\\]/.test(partner)) throw new Error(`The partner's identifier "${partner}" cannot be a folder's name.`);
  return path.replaceAll('{partner}', () => partner);
}

/** The folder itself is never made: if it is missing, no gateway reads it. */
async function write(folder: string, parcel: Parcel): Promise<void> {
  const { name, bytes } = fileOf(parcel.event);
  await mkdir(join(folder, DRAFTS)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error.code === 'ENOENT' ? new Error(`There is no folder ${folder}.`) : error;
  });
  const draft = join(folder, DRAFTS, `${name}.tmp`);
  await writeFile(draft, bytes, { flush: true });
  await rename(draft, join(folder, name));
  const entries = await open(folder);
  await entries.sync().finally(() => entries.close());
}

export function folderSender({ path }: DestinationOf<'folder'>, dataDir: string): Sender {
  // Few at once, since a mount that hangs takes a thread of Node's small pool for each.
  return {
    batch: 2,
    async probe() {
      const folder = resolve(dataDir, path.replace(/[^/]*\{partner\}.*/, ''));
      await access(folder, path.includes('{partner}') ? constants.X_OK : constants.W_OK);
      return `${folder} is there`;
    },
    send: (parcels) => attemptEach(parcels, (one) => write(resolve(dataDir, folderFor(path, one)), one)),
  };
}
