// Removals and erasures are on record in the vault, so that nobody can excuse one by editing the database. A record
// is durable before its transaction commits: after a crash there may be a record of nothing, and never the reverse.
import { randomUUID } from 'node:crypto';
import { decode, type ErasureRecord, encode, type Removal } from './formats';
import type { Vaults } from './vaults/vaults';

type Folder = 'removals' | 'erasures';

export async function writeRecord(vaults: Vaults, folder: Folder, record: Removal | ErasureRecord): Promise<void> {
  const vault = await vaults.current();
  const name = `${folder}/${new Date().toISOString().slice(0, 10)}-${randomUUID()}.json`;
  await vault.write(name, encode(record), vaults.retainUntil());
  await vault.flush();
}

/** Each call takes the records that are new since the last. Call it after reading the database, and none is missed. */
export function recordReader<File extends Removal | ErasureRecord>(
  vaults: Vaults,
  folder: Folder,
  format: File['format'],
  take: (record: File) => void,
): () => Promise<void> {
  const read = new Set<string>();
  return async () => {
    for (const vault of await vaults.trusted()) {
      for (const place of (await vault.list(`${folder}/2`)).filter(({ name }) => !read.has(name))) {
        const bytes = await vault.read(place);
        const record = bytes && decode<File>(bytes, format);
        if (record) take(record);
        read.add(place.name);
      }
    }
  };
}
