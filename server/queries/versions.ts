import sql, { type Sql } from 'sql-template-tag';

/** The version of a document, a file, a held event or a delivery: how often people have acted on it. */
export const versionOf = (id: Sql): Sql => sql`(SELECT count(*)::int FROM audit WHERE audit.subject = ${id}::text)`;
