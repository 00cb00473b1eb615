// Which entries count: not those that were rejected, replaced or cancelled, nor a report that a document overtook.
import { rejectionsAmong } from '../routing';
import { compareText, compareVersions, type Version } from '../versions';
import type { Entry, FactKind, Ledger, VerdictEntry } from './ledger';

/** Each of these revises the order; the other kinds revise only an earlier document of their own number. */
const CUMULATIVE: ReadonlySet<FactKind> = new Set(['change', 'response', 'change-response']);
/** What we ask for stands though the partner could not read it. */
const NEVER_VOID: ReadonlySet<FactKind> = new Set(['order', 'change']);

export const isCumulative = ({ kind }: Entry): boolean => CUMULATIVE.has(kind);

/** A response, a change and a service's report each revise what came before, whatever their purpose. */
function asVersion(entry: Entry): Version {
  const revises = isCumulative(entry) || !entry.document;
  return {
    purpose: entry.purpose ?? (revises ? 'change' : undefined),
    sequence: entry.sequence,
    stamp: stampOf(entry),
  };
}

export const rank = (a: Entry, b: Entry): number => compareVersions(asVersion(a), asVersion(b));

/** Total, so that the result never depends on which arrived first. */
function compareEntries(a: Entry, b: Entry): number {
  return (
    rank(a, b) ||
    Number(a.accepted ?? 0) - Number(b.accepted ?? 0) ||
    compareText(stampOf(a), stampOf(b)) ||
    compareText(a.digest ?? JSON.stringify(a), b.digest ?? JSON.stringify(b))
  );
}

export function stampOf({ stamp, at }: Entry): string {
  if (stamp !== undefined) return stamp;
  const instant = new Date(at).toISOString();
  return `${instant.slice(0, 10)} ${instant}`;
}

export function rejectionsIn({ verdicts }: Ledger): VerdictEntry[] {
  if (!verdicts) return [];
  const doubted = new Set(verdicts.flatMap(({ of, verdict }) => (verdict.endsWith('rejected') ? of : [])));
  return [...doubted].flatMap((document) => rejectionsAmong(verdicts.filter(({ of }) => of === document)));
}

const NONE: ReadonlySet<string> = new Set();

export function rejectedDocuments(ledger: Ledger): ReadonlySet<string | undefined> {
  if (!ledger.verdicts && !ledger.voided) return NONE;
  const rejected = rejectionsIn(ledger).flatMap(({ of, verdict }) => (verdict === 'rejected' ? of : []));
  return new Set(rejected.concat(ledger.voided ?? []));
}

const isWholeReport = (entry: Entry): boolean =>
  !entry.document && !entry.lines && entry.amount === undefined && entry.paid === undefined;

const isSideInvoice = ({ nature }: Entry): boolean =>
  nature !== undefined && nature !== 'invoice' && nature !== 'corrected';

function withoutOvertakenReports(entries: Entry[]): Entry[] {
  const documents = entries.filter(({ document }) => document);
  if (documents.length === 0 || documents.length === entries.length) return entries;
  const numbers = new Set(documents.map(({ number }) => number));
  const real = documents.some((entry) => !isSideInvoice(entry));
  const overtaken = (report: Entry) =>
    report.kind === 'order' || (real && isWholeReport(report)) || (report.number && numbers.has(report.number));
  return entries.filter((entry) => entry.document || !overtaken(entry));
}

/** The same for every version of one document. */
export function versionKey(entry: Entry): string | undefined {
  if (entry.kind === 'order' || entry.kind === 'draft') return entry.kind;
  // Two reports that each stand for the whole order are one.
  if (isWholeReport(entry) && entry.number === undefined) return 'whole';
  if (entry.number === undefined) return undefined;
  const series = entry.nature === 'credit-note' ? 'credit' : (entry.from ?? '');
  return `${series} ${entry.number} ${entry.document ? '' : (entry.invoice ?? '')}`;
}

function latestVersions(entries: Entry[], rejected: ReadonlySet<string | undefined>): Entry[] {
  const latest = new Map<string | undefined, Entry>();
  const merit = (entry: Entry) => Number(!rejected.has(entry.document)) * 2 + Number(Boolean(entry.lines));
  for (const entry of entries) {
    const rival = latest.get(versionKey(entry));
    const outranked = rival && (entry.kind === 'order' || entry.kind === 'draft') && merit(rival) > merit(entry);
    if (!outranked) latest.set(versionKey(entry), entry);
  }
  const replaced = new Set(entries.flatMap(({ replaces = [], number }) => replaces.filter((old) => old !== number)));
  return entries.filter((entry) => {
    const winner = versionKey(entry) === undefined ? entry : latest.get(versionKey(entry));
    const stands = winner === entry || (entry.document !== undefined && winner?.document === entry.document);
    return stands && entry.purpose !== 'cancel' && !(entry.number && replaced.has(entry.number));
  });
}

export type Standing = Record<FactKind, Entry[]>;

/** EDIFACT answers orders and changes alike with an ORDRSP. After an acceptance and a change, a no is to the change. */
function separateRefusedChanges(standing: Standing): void {
  const precedes = (entry: Entry) => (other: Entry) => stampOf(other) <= stampOf(entry);
  const accepting = standing.response.filter(({ answer }) => answer !== 'rejected' && answer !== 'pending');
  const refusals = standing.response.filter(
    (entry) =>
      entry.standard === 'edifact' &&
      entry.answer === 'rejected' &&
      accepting.some(precedes(entry)) &&
      standing.change.some(precedes(entry)),
  );
  standing.response = standing.response.filter((entry) => !refusals.includes(entry));
  standing['change-response'] = [...standing['change-response'], ...refusals];
}

/** The entries that count, by kind, oldest version first. */
export function standingIn(ledger: Ledger): Standing {
  const standing: Standing = {
    draft: [],
    order: [],
    change: [],
    response: [],
    'change-response': [],
    shipment: [],
    'goods-receipt': [],
    return: [],
    invoice: [],
    adjustment: [],
    payment: [],
    acknowledgment: [],
  };
  const rejected = rejectedDocuments(ledger);
  // An entry that is alone of its kind stands, unless it says otherwise or something was rejected.
  const contested: FactKind[] = [];
  for (const entry of ledger.entries) {
    const { kind, purpose } = entry;
    const alone = standing[kind].push(entry) === 1;
    if (!(alone && !purpose && rejected.size === 0) && !contested.includes(kind)) contested.push(kind);
  }
  for (const kind of contested) {
    let entries = withoutOvertakenReports(standing[kind]).sort(compareEntries);
    if (!NEVER_VOID.has(kind)) entries = entries.filter(({ document }) => !rejected.has(document));
    standing[kind] = CUMULATIVE.has(kind) ? entries : latestVersions(entries, rejected);
  }
  if (standing.change.length > 0) separateRefusedChanges(standing);
  return standing;
}
