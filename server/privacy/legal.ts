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

/** Until when a row of `cycle` must be kept; null if it need not be. */
export const cycleKeptUntil = (years: number): string =>
  `case when ${IS_KEPT_BY_LAW} then ${until('cycle.id', 'cycle.since', years)} end`;

/** The same for the file with this id. */
export const fileKeptUntil = (id: string, years: number): string =>
  `(select ${until('file.id', 'file.received_at', years)} from interchange as file where file.id = ${id}
    and exists (select from (select kind, test, interchange_id as holder from document) as document
      where holder = file.id and ${IS_INVOICE}))`;

const LEGAL_RETENTION = 'legal retention';

/** Something that was left as it is. */
export interface Kept {
  what: string;
  why: string;
  /** A day, in UTC. */
  until?: string;
}

export const keptByLaw = (what: string, until: Date): Kept => ({
  what,
  why: LEGAL_RETENTION,
  until: until.toISOString().slice(0, 10),
});
