// A path here is a string of bytes, one to a character, since gateways also write names that are not UTF-8.
import type { Stats } from 'node:fs';
import { lstat, open, readdir, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { makeFolder } from '../runtime/files';

export const bytePath = (text: string): string => Buffer.from(text).toString('latin1');
export const onDisk = (path: string): Buffer => Buffer.from(path, 'latin1');
export const readable = (path: string): string => onDisk(path).toString();

/** Another worker may have moved it. */
export function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ESTALE') throw error;
}

/** It changes when the file does, and not when the file is renamed. */
export const versionOf = ({ size, mtimeMs }: Stats): string => `${size} ${mtimeMs}`;

export const statOf = (path: string): Promise<Stats | undefined> => lstat(onDisk(path)).catch(unlessGone);

export const entriesOf = (folder: string) => readdir(onDisk(folder), { encoding: 'latin1', withFileTypes: true });

/** Gives nothing if the file is not that version from before the read until after it. */
export async function readVersion(path: string, version: string): Promise<Buffer | undefined> {
  const file = await open(onDisk(path)).catch(unlessGone);
  if (!file) return undefined;
  try {
    // Opening makes a network mount refresh what it has cached of the file.
    if (versionOf(await file.stat()) !== version) return undefined;
    const bytes = await file.readFile();
    const after = await file.stat();
    return versionOf(after) === version && after.size === bytes.length ? bytes : undefined;
  } finally {
    await file.close();
  }
}

export async function move(from: string, to: string): Promise<void> {
  await makeFolder(onDisk(dirname(to)));
  await rename(onDisk(from), onDisk(to)).catch(unlessGone);
}
