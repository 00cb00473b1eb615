import sql from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import type { Services } from '../runtime/services';
import { type Asked, answerFor } from './answer';
import { loadCycles } from './cycle-summary';
import { IS_UNAPPLIED, loadDocuments } from './documents';
import { loadHeldEvents } from './held-events';
import { IS_UNREADABLE, loadInterchanges } from './interchanges';
import { type Match, matchesOf, SHORTEST_PART } from './matches';
import { numberCursor, type Paging, pageOf } from './paging';
import { readingsOf } from './readings';
import { select } from './select';
import type { SearchResult } from './views';

const DEFAULT_RESULTS = 20;
export const LONGEST_SEARCH = 250;

type MatchedDocument = NonNullable<Asked['document']> & { id: string; unapplied: boolean; cycles: string[] };

/** What the matches lead to, each once, best first. */
class Findings {
  readonly cycles = new Map<string, { label: string; asked: Asked }>();
  readonly documents = new Set<string>();
  readonly holds = new Set<string>();

  add({ label, role, cycle, hold }: Match, document: MatchedDocument | undefined): void {
    if (hold) this.holds.add(hold);
    if (document?.unapplied) this.documents.add(document.id);
    const cycles = cycle ? [cycle] : (document?.cycles ?? []);
    // A remittance cites each of its orders: the number of one of them says nothing of the others.
    if (role === 'cited' && cycles.some((id) => this.cycles.get(id)?.label === label)) return;
    const ownNumber = role === 'number' && document?.number;
    const asked = role === 'key' ? {} : { document, reference: ownNumber ? undefined : label };
    for (const id of cycles) if (!this.cycles.has(id)) this.cycles.set(id, { label, asked });
  }
}

async function documentsOf(services: Services, matches: Match[]): Promise<Map<string | null, MatchedDocument>> {
  const ids = [...new Set(matches.flatMap((match) => match.document ?? []))];
  if (ids.length === 0) return new Map();
  const rows = await select<MatchedDocument>(
    services,
    sql`SELECT id, kind, type, number, substring(model from '"nature":"([a-z-]+)"') AS nature, ${IS_UNAPPLIED} AS unapplied,
               ARRAY(SELECT DISTINCT cycle_id FROM history WHERE document_id = d.id ORDER BY cycle_id DESC) AS cycles
        FROM document d WHERE id = ANY(${ids}::uuid[])`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

async function find(services: Services, q: string, wanted: number): Promise<Findings> {
  const findings = new Findings();
  for await (const matches of matchesOf(services, readingsOf(q))) {
    const documents = await documentsOf(services, matches);
    for (const match of matches) findings.add(match, documents.get(match.document));
    if (findings.cycles.size >= wanted) break;
  }
  return findings;
}

/** What matches and has no cycle to show for it. */
async function besideCycles(services: Services, q: string, findings: Findings, limit: number) {
  const name = q.trim();
  const named = name.length < SHORTEST_PART ? sql`i.name = ${name}` : sql`strpos(lower(i.name), lower(${name})) > 0`;
  const [documents, heldEvents, unreadableFiles] = await Promise.all([
    findings.documents.size > 0
      ? loadDocuments(services, sql`SELECT unnest(${[...findings.documents].slice(0, limit)}::uuid[])`)
      : [],
    findings.holds.size > 0 ? loadHeldEvents(services, sql`id = ANY(${[...findings.holds]}::uuid[])`, limit) : [],
    loadInterchanges(services, sql`${IS_UNREADABLE} AND ${named}`, limit),
  ]);
  return { documents, heldEvents, unreadableFiles };
}

export async function search(
  services: Services,
  { q, after, limit = DEFAULT_RESULTS }: Paging & { q: string },
): Promise<SearchResult> {
  if (q.length > LONGEST_SEARCH) throw new Refusal(400, `q: a search has at most ${LONGEST_SEARCH} characters.`);
  const skipped = after === undefined ? 0 : numberCursor(after);
  const findings = await find(services, q, skipped + limit + 1);
  const page = pageOf([...findings.cycles].slice(skipped), limit, () => String(skipped + limit));
  const [cycles, beside] = await Promise.all([
    loadCycles(services, sql`SELECT unnest(${page.items.map(([id]) => id)}::uuid[])`),
    skipped === 0 ? besideCycles(services, q, findings, limit) : { documents: [], heldEvents: [], unreadableFiles: [] },
  ]);
  const byId = new Map(cycles.map((cycle) => [cycle.summary.id, cycle]));
  const items = page.items.flatMap(([id, { asked }]) => {
    const cycle = byId.get(id);
    return cycle ? [{ ...cycle.summary, answer: answerFor(cycle, 'en', asked) }] : [];
  });
  return { items, next: page.next, ...beside };
}
