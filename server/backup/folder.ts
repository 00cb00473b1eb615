// A backup is a folder: the dump, the data folder's files, their digests, and last of all a manifest.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';

export const FORMAT = 'edicycle-backup/1';
export const MANIFEST = 'backup.json';
export const SUMS = 'SHA256SUMS';
export const DUMP = 'database.dump';

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  takenAt: z.iso.datetime(),
  postgres: z.int(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  /** Buckets that hold a part of the archive, which is not copied. */
  buckets: z.array(z.string()),
  /** The digest of SHA256SUMS. */
  sums: z.string(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export async function readManifest(folder: string): Promise<Manifest> {
  const file = join(folder, MANIFEST);
  if (!existsSync(file)) throw new Error(`${folder} has no ${MANIFEST}: it is not a backup, or it was cut short.`);
  const found = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch((cause) => Promise.reject(new Error(`${file} cannot be read: ${cause.message}`, { cause })));
  const parsed = manifestSchema.safeParse(found);
  if (parsed.success) return parsed.data;
  if (typeof found?.format === 'string' && found.format !== FORMAT) {
    throw new Error(`This backup comes from a newer release (${found.format}). Upgrade edicycle.`);
  }
  throw new Error(`${file} is damaged.`);
}

/** A new volume comes with `lost+found`. */
export const contentsOf = async (folder: string): Promise<string[]> =>
  existsSync(folder) ? (await readdir(folder)).filter((name) => name !== 'lost+found') : [];

export async function demandEmpty(folder: string): Promise<void> {
  if ((await contentsOf(folder)).length > 0) throw new Error(`${folder} is not empty. Name a new or empty folder.`);
}

/** The files at or under `name`, from `root`. Links are followed, and hidden entries such as drafts are left out. */
export async function* filesAt(root: string, name: string): AsyncGenerator<string> {
  if (!existsSync(join(root, name))) return;
  if (!(await stat(join(root, name))).isDirectory()) return yield name;
  for (const entry of await readdir(join(root, name), { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isFile()) yield `${name}/${entry.name}`;
    else yield* filesAt(root, `${name}/${entry.name}`);
  }
}

export async function digestOfFile(file: string): Promise<string> {
  const digest = createHash('sha256');
  for await (const chunk of createReadStream(file)) digest.update(chunk);
  return digest.digest('hex');
}

/** The copy is private from its first byte, and the archive's stays read-only. */
export async function copyPrivately(from: string, to: string, name: string): Promise<void> {
  await mkdir(dirname(join(to, name)), { recursive: true, mode: 0o700 });
  const options = { flags: 'wx', mode: name.startsWith('archive/') ? 0o400 : 0o600, flush: true };
  await pipeline(createReadStream(join(from, name)), createWriteStream(join(to, name), options));
}

export async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** Makes the names of these files survive a power cut. */
export async function flushFolders(root: string, names: string[]): Promise<void> {
  const folders = new Set(['.']);
  for (const name of names) for (let up = dirname(name); !folders.has(up); up = dirname(up)) folders.add(up);
  for (const folder of folders) await flush(join(root, folder));
}
