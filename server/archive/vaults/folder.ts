import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, readFile, writeFile } from 'node:fs';
import { link, open, readdir, rm, stat, unlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { makeFolder } from '../../runtime/files';
import { type Content, checkedName, digestOfPieces, type Place, type Vault } from './vault';

export const FOLDER = 'folder';
const DRAFTS = '.drafts';
const DRAFT_ABANDONED_MS = 3_600_000;
const KEPT = { mode: 0o400, flush: true };

// The callback forms skip the file handle, which costs more than a small file does.
const [read, write] = [promisify(readFile), promisify(writeFile)];

const unless = (code: string) => (error: NodeJS.ErrnoException) => {
  if (error.code !== code) throw error;
  return undefined;
};

/** Read-only files, each written once. A name appears only when its content is whole and on the disk. */
export class FolderVault implements Vault {
  readonly id = FOLDER;
  /** The folders whose entries have changed since the last flush, and their making. */
  private readonly changed = new Map<string, Promise<unknown>>();

  constructor(private readonly root: string) {}

  async prepare(): Promise<void> {
    const drafts = join(this.root, DRAFTS);
    for (const name of (await readdir(drafts).catch(unless('ENOENT'))) ?? []) {
      const found = await stat(join(drafts, name)).catch(unless('ENOENT'));
      if (found && found.mtimeMs < Date.now() - DRAFT_ABANDONED_MS) await rm(join(drafts, name), { force: true });
    }
  }

  async write(name: string, content: Content): Promise<Place> {
    const file = join(this.root, checkedName(name));
    const draft = join(this.root, DRAFTS, randomUUID());
    await this.enter(dirname(draft));
    try {
      if (Buffer.isBuffer(content)) await write(draft, content, KEPT);
      else await pipeline(content.pieces(), createWriteStream(draft, KEPT));
      await this.enter(dirname(file));
      // Unlike a rename, a link replaces nothing.
      await link(draft, file).catch(unless('EEXIST'));
    } finally {
      await unlink(draft).catch(unless('ENOENT'));
    }
    return { name, version: null };
  }

  async flush(): Promise<void> {
    const folders = new Set<string>();
    for (let folder of this.changed.keys()) {
      for (folders.add(folder); folder !== dirname(this.root); folders.add(folder)) folder = dirname(folder);
    }
    this.changed.clear();
    for (const folder of folders) {
      const handle = await open(folder);
      await handle.sync().finally(() => handle.close());
    }
  }

  async read({ name }: Place): Promise<Buffer | undefined> {
    return read(join(this.root, checkedName(name))).catch(unless('ENOENT'));
  }

  async digest({ name }: Place): Promise<string | undefined> {
    return digestOfPieces(createReadStream(join(this.root, checkedName(name)))).catch(unless('ENOENT'));
  }

  async list(start: string): Promise<Place[]> {
    const folder = dirname(start);
    const names = (await readdir(join(this.root, folder)).catch(unless('ENOENT'))) ?? [];
    return names
      .filter((name) => name.startsWith(basename(start)))
      .map((name) => ({ name: `${folder}/${name}`, version: null }));
  }

  private enter(folder: string): Promise<unknown> {
    const forget = (error: Error) => {
      this.changed.delete(folder);
      throw error;
    };
    const made = this.changed.get(folder) ?? makeFolder(folder, 0o700).catch(forget);
    this.changed.set(folder, made);
    return made;
  }
}
