// What the law makes a company keep: invoices, received or issued, and their histories.
import { IS_INVOICE } from '../archive/database';
import { CTC_INVOICE } from '../processes/ctc-invoice';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';

/** A longer `retentionYears` also holds for what was archived before, and a shorter one does not. */
const until = (subject: string, since: string, years: number): string =>
  `(select greatest(max(retain_until), greatest(max(archived_at), ${since}) + make_interval(years => ${years}))
    from archive_object where subject = ${subject})`;

/** A condition on `cycle`. */
export const IS_KEPT_BY_LAW = `cycle.process in ('${INBOUND_INVOICE}', '${CTC_INVOICE}') and not cycle.test`;

// Events may be dated long before they were recorded.
const CYCLE_SINCE = 'cycle.since, (select recorded_at from history where cycle_id = cycle.id and seq = 1)';

/** Until when a row of `cycle` must be kept; null if it need not be. */
export const cycleKeptUntil = (years: number): string =>
  `case when ${IS_KEPT_BY_LAW} then ${until('cycle.id', CYCLE_SINCE, years)} end`;

/** The same for the file with this id. */
export const fileKeptUntil = (id: string, years: number): string =>
  `(select ${until('file.id', 'file.received_at', years)} from interchange as file where file.id = ${id}
    and exists (select from (select kind, test, interchange_id as holder from document) as document
      where holder = file.id and ${IS_INVOICE}))`;

/** Something that was left as it is. */
export interface Kept {
  what: string;
  why: string;
  /** A day, in UTC. */
  until?: string;
}

/** An invoice's record is never edited. Once the law lets it go, it goes whole. */
export function keptByLaw(what: string, until: Date): Kept {
  const day = until.toISOString().slice(0, 10);
  if (+until > Date.now()) return { what, why: 'legal retention', until: day };
  return { what, why: `its legal retention ended on ${day}: remove it with \`edicycle privacy retention --days N\`` };
}
