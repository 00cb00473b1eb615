// What the console shows of a document or of a file. Of a large file only what is shown is read.
import sql from 'sql-template-tag';
import { z } from 'zod';
import { narrow } from '../documents/edi/charset';
import type { Span } from '../documents/edi/span';
import type { BusinessDocument } from '../documents/model';
import { isXmlOrPdf } from '../documents/xml/read';
import { PIECE_BYTES, readContent } from '../intake/content';
import type { Services } from '../runtime/services';
import { sourceOf, worstOf } from '../source';
import { findSpan } from '../source/edi';
import type { Source } from '../source/types';
import { getDocument } from './documents';
import { select } from './select';
import type { DocumentDetail, InterchangeSummary, WrittenView } from './views';

export const sourceFilter = z
  .object({ page: z.coerce.number().int().min(1), problem: z.coerce.number().int().min(0) })
  .partial();
export const documentPageFilter = sourceFilter.extend({ linePage: z.coerce.number().int().min(1).optional() });
type SourceFilter = z.output<typeof sourceFilter>;

interface SentAcknowledgment extends Pick<WrittenView, 'type' | 'at' | 'backfill' | 'deliveries'> {
  /** Its first page. */
  source: Source;
}

/** Its model holds one page of its lines, and `problems` the first of them, errors first. */
export interface DocumentPage extends DocumentDetail {
  linePage: number;
  linePages: number;
  problemCount: number;
  source: Source;
  /** Its rank in its file, from 1, and how many documents the file has. */
  rank: number;
  among: number | null;
  acknowledgment: SentAcknowledgment | null;
}

async function readRange(services: Services, file: string, [from, to]: Span[number]): Promise<Buffer> {
  const rows = await select<{ bytes: Buffer }>(
    services,
    sql`SELECT substring(bytes FROM ${from}::int - piece * ${PIECE_BYTES}::int + 1 FOR ${to - from}::int) AS bytes
        FROM interchange_content WHERE interchange_id = ${file}
          AND piece BETWEEN ${Math.floor(from / PIECE_BYTES)} AND ${Math.floor((to - 1) / PIECE_BYTES)} ORDER BY piece`,
  );
  return Buffer.concat(rows.map(({ bytes }) => bytes));
}

const readWhole = async (services: Services, file: string) => (await readContent(services.db, file)) ?? Buffer.alloc(0);

const isEdi = (standard: string) => standard === 'x12' || standard === 'edifact';

/** An EDI message within its envelope. Any other document is its whole file. */
async function readDocument(
  services: Services,
  file: string,
  position: number,
  { standard, span: stored }: BusinessDocument,
) {
  if (stored) return Buffer.concat(await Promise.all(stored.map((range) => readRange(services, file, range))));
  const whole = await readWhole(services, file);
  if (!isEdi(standard)) return whole;
  const bytes = narrow(whole);
  const span = findSpan(bytes, position);
  return span ? Buffer.concat(span.map((range) => bytes.subarray(...range))) : whole;
}

/** The acknowledgment of a large file is large too. */
const SHOWN_OF_ACKNOWLEDGMENT = 64 * 1024;

async function loadAcknowledgment(services: Services, file: string, position: number) {
  const [row] = await select<{ type: string; content: string; at: Date; cycle: string | null; backfill: boolean }>(
    services,
    sql`SELECT type, content, written_at AS at, cycle_id AS cycle, backfill
        FROM acknowledgment JOIN interchange ON id = interchange_id
        WHERE interchange_id = ${file} AND ${position} BETWEEN first_position AND last_position`,
  );
  if (!row) return null;
  const { type, at, cycle, backfill } = row;
  const deliveries = await select<WrittenView['deliveries'][number]>(
    services,
    sql`SELECT destination, status FROM delivery
        WHERE cycle_id = ${cycle ?? file} AND type = 'edi.outgoing.acknowledgment' AND (${cycle === null} OR EXISTS (
          SELECT FROM history h WHERE h.cycle_id = ${cycle} AND at = ${at} AND event_id = concat(h.cycle_id, '.', h.seq, '.0')))
        ORDER BY id`,
  );
  const content: string = JSON.parse(row.content);
  const source = sourceOf(Buffer.from(content.slice(0, SHOWN_OF_ACKNOWLEDGMENT)), []);
  return { type, at: at.toISOString(), backfill, deliveries, source };
}

/** The lists that a model may have, of which it has at most one that is long. */
const LISTS = ['lines', 'settlements', 'stock', 'statuses', 'advices'];
const ITEMS_A_PAGE = 100;

function pageOfModel(model: BusinessDocument, wanted = 1) {
  const lists = Object.entries(model).flatMap(([name, list]) =>
    LISTS.includes(name) && Array.isArray(list) ? { name, list } : [],
  );
  const linePages = Math.max(1, ...lists.map(({ list }) => Math.ceil(list.length / ITEMS_A_PAGE)));
  const linePage = Math.min(wanted, linePages);
  const cut = lists.map(({ name, list }) => [name, list.slice((linePage - 1) * ITEMS_A_PAGE, linePage * ITEMS_A_PAGE)]);
  return { model: { ...model, ...Object.fromEntries(cut), problems: [] } as BusinessDocument, linePage, linePages };
}

export async function getDocumentPage(
  services: Services,
  id: string,
  filter: z.output<typeof documentPageFilter> = {},
): Promise<DocumentPage | null> {
  const document = await getDocument(services, id);
  if (!document) return null;
  const file = document.interchange;
  const [{ position, among } = { position: 0, among: null }] = await select<{ position: number; among: number | null }>(
    services,
    sql`SELECT position, document_count AS among FROM document d JOIN interchange i ON i.id = interchange_id WHERE d.id = ${id}`,
  );
  const [bytes, acknowledgment] = await Promise.all([
    readDocument(services, file, position, document.model),
    loadAcknowledgment(services, file, position),
  ]);
  const problems = worstOf(document.problems);
  return {
    ...document,
    ...pageOfModel(document.model, filter.linePage),
    problems,
    problemCount: document.problems.length,
    source: sourceOf(bytes, problems, filter),
    rank: position + 1,
    among,
    acknowledgment,
  };
}

export const SHOWN_OF_FILE = 256 * 1024;

/** Ends between two values, so that neither a character nor an account number is cut in two. */
function untilLastMark(bytes: Buffer): Buffer {
  const end = bytes.findLastIndex((byte) => byte < 0x80 && !/[\w ]/.test(String.fromCharCode(byte)));
  return end < 0 ? bytes : bytes.subarray(0, end + 1);
}

/** EDI and other text is masked as it goes, so its start is enough. XML and PDF need all of the file. */
export async function getFileSource(services: Services, file: InterchangeSummary, filter: SourceFilter) {
  const start = await readRange(services, file.id, [0, SHOWN_OF_FILE]);
  const cut = file.size > SHOWN_OF_FILE && (file.standard ? isEdi(file.standard) : !isXmlOrPdf(start));
  const bytes = cut ? untilLastMark(narrow(start)) : await readWhole(services, file.id);
  const problems = worstOf(file.problems);
  return { source: sourceOf(bytes, problems, filter), problems, cut };
}
