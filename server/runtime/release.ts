// Payloads and process code change between releases even where the tables do not.
import type pg from 'pg';

const byNumbers = new Intl.Collator('en', { numeric: true }).compare;

/** The releases of one series, such as 1.4, keep the same data. */
const seriesOf = (release: string): string => release.split('.', 2).join('.');

export const isLaterSeries = (release: string, than: string): boolean =>
  byNumbers(seriesOf(release), seriesOf(than)) > 0;

/** The highest release that has served the data. */
export async function releaseOfData(db: pg.ClientBase | pg.Pool): Promise<string | undefined> {
  if ((await db.query("SELECT WHERE to_regclass('release') IS NOT NULL")).rowCount === 0) return undefined;
  const { rows } = await db.query<{ version: string }>('SELECT version FROM release');
  return rows
    .map(({ version }) => version)
    .sort(byNumbers)
    .at(-1);
}

export function demandNotNewer(found: string | undefined, ours: string, what: 'database' | 'backup'): void {
  if (!found || !isLaterSeries(found, ours)) return;
  throw new Error(`This ${what} comes from a newer release (${found}), and this is ${ours}. Upgrade edicycle.`);
}
