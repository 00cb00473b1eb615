import type pg from 'pg';
import { PIECE_BYTES, piecesOf } from '../intake/content';
import { dayOf, IS_INVOICE } from './database';
import { digestOf } from './formats';
import { bySize, type Draft, type Shelf } from './shelf';
import { digestOfPieces } from './vaults/vault';

interface File {
  subject: string;
  seq: 0;
  key: string;
  day: string;
  standard: string;
  size: number;
  sha256: string;
}

const FILES = `select id as subject, 0 as seq, coalesce(first.number, '') as key, ${dayOf('received_at')} as day,
    first.standard, size, sha256
  from interchange, lateral (
    select number, standard from document where interchange_id = interchange.id and ${IS_INVOICE}
    order by position limit 1) as first
  where id = any($1::uuid[])`;
const FIRST_PIECES = `select interchange_id as id, bytes from interchange_content
  where interchange_id = any($1::uuid[]) and piece = 0`;

export const ALTERED_IN_DATABASE = 'The original in the database was altered: its digest does not match';

function extensionOf(standard: string, bytes: Buffer): string {
  if (bytes.toString('latin1', 0, 5) === '%PDF-') return 'pdf';
  return standard === 'x12' || standard === 'edifact' ? 'edi' : 'xml';
}

async function draftsOf(pool: pg.Pool, files: File[], shelf: Shelf): Promise<Draft[]> {
  const { rows } = await pool.query<{ id: string; bytes: Buffer }>(FIRST_PIECES, [files.map(({ subject }) => subject)]);
  const starts = new Map(rows.map(({ id, bytes }) => [id, bytes]));
  const drafts: Draft[] = [];
  for (const { subject, seq, key, day, standard, size, sha256 } of files) {
    const start = starts.get(subject) ?? Buffer.of();
    const name = `originals/${day}/${sha256}.${extensionOf(standard, start)}`;
    const content = size > PIECE_BYTES ? { size, pieces: () => piecesOf(pool, subject) } : start;
    const found = Buffer.isBuffer(content) ? digestOf(content) : await digestOfPieces(content.pieces());
    if (found === sha256) drafts.push({ subject, seq, key, name, sha256, content });
    else shelf.failed.set(subject, ALTERED_IN_DATABASE);
  }
  return drafts;
}

/** Puts these files on the shelf, each as it arrived. */
export async function shelveOriginals(pool: pg.Pool, ids: string[], shelf: Shelf): Promise<void> {
  const { rows: files } = await pool.query<File>(FILES, [ids]);
  for (const group of bySize(files)) await shelf.add(await draftsOf(pool, await shelf.lacking(group), shelf));
  for (const id of ids) {
    if (!shelf.kept.has(id) && !shelf.failed.has(id)) shelf.failed.set(id, `The file ${id} is gone from the database`);
  }
}
