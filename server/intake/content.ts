import type { Queryable } from '../partners/profiles';
import type { Transaction } from '../store/transaction';

export const MAX_FILE_BYTES = 128 * 1024 * 1024;
export const PIECE_BYTES = 1024 * 1024;

const INSERT_PIECE = {
  name: 'insert content',
  text: 'insert into interchange_content (interchange_id, piece, bytes) values ($1, $2, $3)',
};
// Small files travel as one binary parameter, which the statement cuts up again.
const INSERT_FILES = {
  name: 'insert small contents',
  text: `insert into interchange_content (interchange_id, piece, bytes)
    select id, 0, substring($1::bytea from start + 1 for size)
    from unnest($2::uuid[], $3::int[], $4::int[]) as files (id, start, size)`,
};

export async function insertContents(transaction: Transaction, files: { id: string; bytes: Buffer }[]): Promise<void> {
  const small = files.filter(({ bytes }) => bytes.length <= PIECE_BYTES);
  if (small.length > 0) {
    const sizes = small.map(({ bytes }) => bytes.length);
    let end = 0;
    const starts = sizes.map((size) => {
      end += size;
      return end - size;
    });
    transaction.send(INSERT_FILES, [
      Buffer.concat(small.map(({ bytes }) => bytes)),
      small.map(({ id }) => id),
      starts,
      sizes,
    ]);
  }
  for (const { id, bytes } of files.filter((file) => file.bytes.length > PIECE_BYTES)) {
    for (let piece = 0; piece * PIECE_BYTES < bytes.length; piece++) {
      await transaction.rows(INSERT_PIECE, [id, piece, bytes.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES)]);
    }
  }
}

export async function readContent(db: Queryable, interchangeId: string): Promise<Buffer | undefined> {
  const { rows } = await db.query<{ bytes: Buffer }>(
    'select bytes from interchange_content where interchange_id = $1 order by piece',
    [interchangeId],
  );
  return rows.length > 0 ? Buffer.concat(rows.map(({ bytes }) => bytes)) : undefined;
}

/** One piece in memory at a time. They are not read at one instant, so the reader must compare their digest. */
export async function* piecesOf(db: Queryable, interchangeId: string): AsyncGenerator<Buffer> {
  for (let piece = 0; ; piece++) {
    const { rows } = await db.query<{ bytes: Buffer }>(
      'select bytes from interchange_content where interchange_id = $1 and piece = $2',
      [interchangeId, piece],
    );
    if (!rows[0]) return;
    yield rows[0].bytes;
  }
}
