import sql from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { searchTerm } from '../store/references';
import type { Asked } from './answer';
import { IS_UNAPPLIED } from './documents';
import { cycleOf } from './look-ups';
import type { Batch, Match } from './matches';
import type { NamedDocument } from './naming';
import { select } from './select';
import type { MatchedBy } from './views';

type MatchedDocument = NamedDocument & { id: string; unapplied: boolean; cycles: string[] };

/** Each document costs a look-up, so only as many are followed as are needed. */
const MATCHES_AT_ONCE = 60;

/** What the matches lead to, each once, best first. */
export class Findings {
  readonly cycles = new Map<string, { by: MatchedBy; term: string; asked: Asked }>();
  readonly documents = new Map<string, MatchedBy>();
  readonly holds = new Map<string, MatchedBy>();

  static async of(services: Services, batches: AsyncIterable<Batch>, wanted: number): Promise<Findings> {
    const findings = new Findings();
    for await (const batch of batches) {
      for (let start = 0; start < batch.matches.length; start += MATCHES_AT_ONCE) {
        const matches = batch.matches.slice(start, start + MATCHES_AT_ONCE);
        const documents = await documentsOf(services, { ...batch, matches });
        for (const match of matches) findings.add(batch.by, match, documents.get(match.document));
        if (findings.cycles.size >= wanted) return findings;
      }
    }
    return findings;
  }

  private add(by: MatchedBy, { label, role, cycle, hold }: Match, document: MatchedDocument | undefined): void {
    if (hold && !this.holds.has(hold)) this.holds.set(hold, by);
    if (document?.unapplied && !this.documents.has(document.id)) this.documents.set(document.id, by);
    const cycles = cycle ? [cycle] : (document?.cycles ?? []);
    const term = searchTerm(label);
    // A remittance cites each of its orders: the number of one of them says nothing of the others.
    if (role === 'cited' && by !== 'control-number' && cycles.some((id) => this.cycles.get(id)?.term === term)) return;
    const ownNumber = (role === 'number' && document?.number) || by === 'control-number';
    const asked = role === 'key' ? {} : { document, reference: ownNumber ? undefined : label };
    for (const id of cycles) if (!this.cycles.has(id)) this.cycles.set(id, { by, term, asked });
  }
}

async function documentsOf(
  services: Services,
  { matches, partner }: Batch,
): Promise<Map<string | null, MatchedDocument>> {
  const ids = [...new Set(matches.flatMap((match) => match.document ?? []))];
  if (ids.length === 0) return new Map();
  const rows = await select<MatchedDocument>(
    services,
    sql`SELECT id, kind, type, number, ${IS_UNAPPLIED} AS unapplied,
               CASE kind WHEN 'invoice' THEN substring(model from '"nature":"([a-z-]+)"') END AS nature,
               ARRAY(SELECT c.id FROM cycle c WHERE c.id = ANY(ARRAY(SELECT cycle_id FROM history WHERE document_id = d.id))
                     AND (${cycleOf(partner)}) IS TRUE ORDER BY c.key = d.number DESC, c.id DESC) AS cycles
        FROM document d WHERE id = ANY(${ids}::uuid[])`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}
