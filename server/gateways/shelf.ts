import { randomUUID } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder } from '../runtime/files';
import { entriesOf, move, onDisk, unlessGone } from './disk';

const VERSIONS = '.versions.json';

/** A file, by its path below `base`, which is the watched folder or a batch on the shelf. */
export interface Found {
  base: string;
  path: string;
  version: string;
}

/**
 * Where a watched folder's files go once they are committed. A batch stays in `recent` for a while, with the version
 * that was read of each file, since a writer that still has one open goes on writing to it there.
 */
export class Shelf {
  private readonly home: string;

  constructor(root: string) {
    this.home = join(root, '.edicycle');
  }

  async put(files: Found[]): Promise<void> {
    if (files.length === 0) return;
    const batch = join(this.home, 'recent', `${Date.now()}-${randomUUID().slice(0, 8)}`);
    await makeFolder(onDisk(batch));
    await this.note(batch, files).catch(async (error) => {
      await rm(onDisk(batch), { recursive: true, force: true });
      throw error;
    });
    for (const { base, path } of files) await move(join(base, path), join(batch, path));
  }

  refuse({ base, path }: Found): Promise<void> {
    return move(join(base, path), join(this.home, 'refused', `${Date.now()}`, path));
  }

  async batches(): Promise<{ batch: string; since: number }[]> {
    const recent = join(this.home, 'recent');
    const entries = (await entriesOf(recent).catch(unlessGone)) ?? [];
    return entries
      .filter((entry) => entry.isDirectory() && /^\d+-/.test(entry.name))
      .map(({ name }) => ({ batch: join(recent, name), since: Number.parseInt(name, 10) }));
  }

  /** If a crash has spoilt the list, the batch's files are read again, which changes nothing. */
  versionsIn(batch: string): Promise<Map<string, string>> {
    return readFile(onDisk(join(batch, VERSIONS)), 'utf8')
      .then((text) => new Map<string, string>(JSON.parse(text)))
      .catch(() => new Map());
  }

  retire(batch: string, since: number): Promise<void> {
    const day = new Date(since).toISOString().slice(0, 10);
    return move(batch, join(this.home, 'taken', day, batch.slice(batch.lastIndexOf('/') + 1)));
  }

  private note(batch: string, files: Found[]): Promise<void> {
    return writeFile(onDisk(join(batch, VERSIONS)), JSON.stringify(files.map(({ path, version }) => [path, version])));
  }
}
