// Where a person may be named. Each search reads a whole table, so it is for the command line alone.
import { join } from 'node:path';
import { inPages } from '../archive/database';
import { readContent } from '../intake/content';
import { readText } from '../runtime/files';
import type { Services } from '../runtime/services';
import { ERASURE_ROW } from '../store/erasures';
import { cycleKeptUntil, fileKeptUntil, type Kept, keptByLaw } from './legal';
import type { Redactor } from './person';
import { PLACES, type Place } from './places';

export interface Mention {
  kind: string;
  id: string;
  /** The texts that name the person. */
  texts: string[];
  kept?: Kept;
  /** For a row of a table: where, and its key's values. */
  row?: { place: Place; key: string[] };
}

type Search = (services: Services, redactor: Redactor, found: Mention[]) => Promise<void>;

const yearsOf = ({ settings }: Services): number => settings.current().archive.retentionYears;
const asTexts = (columns: string[]): string => `array[${columns.map((column) => `${column}::text`)}]`;

const inTables: Search = async (services, redactor, found) => {
  for (const [kind, place] of Object.entries(PLACES)) {
    const { table, columns, file, fixed } = place;
    const text = `select ${asTexts(place.key)} as key, ${asTexts(columns)} as stored,
        ${file ? fileKeptUntil(`place.${file}`, yearsOf(services)) : 'null'} as until
      from ${table} as place where concat_ws(' ', ${columns}) ilike any($1)`;
    type Row = { key: string[]; stored: (string | null)[]; until: Date | null };
    await inPages<Row>(services.db, { text, values: [redactor.hints] }, async (rows) => {
      for (const { key, stored, until } of rows) {
        const [id, texts] = [key.join(' '), [] as string[]];
        for (const [index, column] of columns.entries()) redactor.text(stored[index] ?? '', column, texts);
        const what = `${kind} ${id}`;
        const kept = until ? keptByLaw(what, until) : fixed ? { what, why: fixed } : undefined;
        if (texts.length > 0) found.push({ kind, id, texts, kept, row: { place, key } });
      }
    });
  }
};

const inHistories: Search = (services, redactor, found) => {
  const text = `select id, process, key, rows, ${cycleKeptUntil(yearsOf(services))} as until
    from (select cycle_id as id, array_agg(payload) || array_agg(effect) as rows from history
      where payload || effect ilike any($1) and not (${ERASURE_ROW}) group by 1) as hinted join cycle using (id)`;
  type Row = { id: string; process: string; key: string; rows: string[]; until: Date | null };
  return inPages<Row>(services.db, { text, values: [redactor.hints] }, async (cycles) => {
    for (const { id, process, key, rows, until } of cycles) {
      const texts: string[] = [];
      for (const row of rows) redactor.text(row, '', texts);
      const kept = until ? keptByLaw(`history of ${process} ${key}`, until) : undefined;
      if (texts.length > 0) found.push({ kind: 'history', id, texts: [...new Set(texts)], kept });
    }
  });
};

const inFiles: Search = (services, redactor, found) => {
  // A small file comes with its row, to spare a round trip.
  const text = `select id, name, ${fileKeptUntil('interchange.id', yearsOf(services))} as until,
      (select bytes from interchange_content where interchange_id = id and size < 100000) as bytes from interchange`;
  type Row = { id: string; name: string | null; until: Date | null; bytes: Buffer | null };
  return inPages<Row>(services.db, { text }, async (files) => {
    for (const { id, name, until, bytes } of files) {
      const texts: string[] = [];
      redactor.bytes(bytes ?? (await readContent(services.db, id)) ?? Buffer.of(), texts);
      const kept = until ? keptByLaw(`file ${name ?? id}`, until) : undefined;
      if (texts.length > 0) found.push({ kind: 'file', id, texts, kept });
    }
  });
};

const inSettings: Search = async ({ dataDir }, redactor, found) => {
  const [id, texts] = ['edicycle.yaml', [] as string[]];
  for (const line of readText(join(dataDir, id)).split('\n')) redactor.text(line, '', texts);
  if (texts.length > 0) found.push({ kind: 'settings', id, texts, kept: { what: id, why: 'it is yours to edit' } });
};

export async function findMentions(services: Services, redactor: Redactor): Promise<Mention[]> {
  const found: Mention[] = [];
  for (const search of [inHistories, inFiles, inTables, inSettings]) await search(services, redactor, found);
  return found;
}

export function countByKind(mentions: Pick<Mention, 'kind'>[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { kind } of mentions) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}
