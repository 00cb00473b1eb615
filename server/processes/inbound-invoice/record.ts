import { z } from 'zod';
import type { CycleEvent, Recorded, State } from '../../engine/types';
import { type DocumentNews, rejectionsAmong } from '../routing';
import { compareVersions } from '../versions';
import { type Finding, type InvoiceData, type OrderMatch, type Payment, type Received, verdictOn } from './invoice';

const FAILURES: Record<string, string> = {
  'syntactic failed': 'syntax',
  'semantic failed': 'semantics',
  'business failed': 'business',
  'enrichment failed': 'enrichment',
  'routing failed': 'routing',
  'erp reject': 'erp',
};
const OVERRULED: Record<string, string> = {
  SyntacticallyInvalid: 'syntax',
  SemanticallyInvalid: 'semantics',
  EnrichmentFailed: 'enrichment',
};

const cut = (value: unknown, longest: number) => (typeof value === 'string' ? value.slice(0, longest) : undefined);
const text = (longest: number) => z.string().transform((value) => value.slice(0, longest));
const statedFindings = z.array(z.object({ code: text(50), message: text(1000) }));

/** What is read of a step's data, which a service may fill as it likes. */
function stepData(given: unknown) {
  const { reason, findings, unmatched, builtIn, noErp } = (given ?? {}) as Record<string, unknown>;
  return {
    reason: cut(reason, 1000),
    findings: findings === undefined ? undefined : statedFindings.safeParse(findings).data,
    unmatched: cut(unmatched, 1000),
    builtIn: builtIn === true,
    noErp: noErp === true || undefined,
  };
}

// Node 20 gives a new hidden class to each object that starts with a spread and then gains keys.
const changed = (data: InvoiceData, changes: Partial<InvoiceData>): InvoiceData => Object.assign({}, data, changes);

const applied = (data: InvoiceData): Recorded<InvoiceData> => ({ status: 'applied', data });
const inert = (data: InvoiceData): Recorded<InvoiceData> => ({ status: 'applied', data, inert: true });
const duplicate = (reason: string): Recorded<InvoiceData> => ({ status: 'duplicate', reason });

function withDoubt(data: InvoiceData, document: string, detail?: string): InvoiceData {
  const others = data.doubts?.filter((doubt) => doubt.document !== document) ?? [];
  return changed(data, { doubts: detail ? [...others, { document, detail }] : others });
}

function receiveReport(data: InvoiceData, state: State): Recorded<InvoiceData> {
  if (state.error) return applied({ matches: [], reported: true, corrected: true });
  return data.reported || data.document
    ? duplicate('The invoice was received before')
    : applied({ ...data, reported: true });
}

function receive(
  data: InvoiceData,
  { documentId, data: given, backfill }: CycleEvent,
  state: State,
): Recorded<InvoiceData> {
  if (!documentId) return receiveReport(data, state);
  const received = given as Received;
  const { payments, doubts, publications } = data;
  const passed = (['syntax', 'semantics'] as const).filter((step) => received.accepted && received[step].length > 0);
  const overruled = passed.length > 0 ? passed : undefined;
  const taken = withDoubt(
    Object.assign({}, received, {
      document: documentId,
      past: backfill,
      matches: [],
      overruled,
      payments,
      doubts,
      publications,
    }),
    documentId,
  );
  if (!data.document && state.name === 'Received') return applied(taken);

  // Only an envelope's fault can be mended with the content left as it was.
  const refused = rejectionsAmong(data.answers ?? []).length > 0;
  const mends = refused || (state.name === 'SyntacticallyInvalid' && received.syntax.length === 0);
  if (received.digest === data.digest && !mends && !received.accepted)
    return duplicate('The invoice was received before');
  const faulty = !received.accepted && received.syntax.length + received.semantics.length > 0;
  const awaited = state.error || refused || received.accepted;
  const rank = compareVersions(received, data);
  if ((faulty && !state.error) || (!awaited && rank < 0)) return inert(data);
  if (!data.booked && !data.ending && (awaited || rank > 0)) return applied({ ...taken, corrected: true });
  if (received.accepted) return inert(withDoubt(data, documentId));
  const detail = data.booked
    ? 'Another version of the invoice came after it was booked'
    : 'Another invoice has the same number and other content';
  return { status: 'held', reason: detail, data: withDoubt(data, documentId, detail) };
}

function ended(data: InvoiceData, ending: string, state: State): InvoiceData {
  return { ...data, ending, recalled: (Boolean(data.publications) && state.name !== 'ErpRejected') || undefined };
}

function recordMatch(data: InvoiceData, match: OrderMatch): Recorded<InvoiceData> {
  if (match.document !== data.document) return duplicate('It is of an earlier version');
  const others = data.matches.filter(({ cycle }) => cycle !== match.cycle);
  const known = data.matches.some((earlier) => JSON.stringify(earlier) === JSON.stringify(match));
  return known ? duplicate('The match is as it was') : applied(changed(data, { matches: [...others, match] }));
}

function recordStep(data: InvoiceData, { name, data: given }: CycleEvent, state: State): InvoiceData {
  const { reason, findings, unmatched, builtIn, noErp } = stepData(given);
  const step = FAILURES[name];
  if (step) {
    const stated: Finding[] = findings?.slice(0, 20) ?? [{ code: step, message: reason ?? 'No reason was given' }];
    const again = JSON.stringify(stated) === JSON.stringify(data.retried) || undefined;
    return { ...data, failure: { step, findings: stated, ours: builtIn, again }, retried: undefined };
  }
  const passed = data.failure || data.retried ? changed(data, { failure: undefined, retried: undefined }) : data;
  switch (name) {
    case 'business ok': {
      const against = !builtIn && data.document && verdictOn(data) !== 'matched';
      const remark = against ? 'a service passed it before its order bore it out' : unmatched;
      return changed(passed, { unmatched: remark, cleared: true });
    }
    case 'accept':
    case 'degrade': {
      const overruled = OVERRULED[state.name] ?? 'business';
      const cleared = overruled === 'business' || data.cleared;
      return { ...passed, cleared, overruled: [...(data.overruled ?? []), overruled] };
    }
    case 'retry':
      return {
        ...passed,
        retried: data.failure?.findings,
        published: state.name === 'RoutingFailed' ? data.published : undefined,
      };
    case 'routed':
      return {
        ...passed,
        noErp,
        publications: data.published ? data.publications : (data.publications ?? 0) + 1,
      };
    case 'processed':
      return { ...passed, booked: true };
    case 'reject for good':
      return ended(data, `Rejected for good: ${reason}`, state);
    default:
      return passed;
  }
}

export function record(before: InvoiceData, event: CycleEvent, state: State): Recorded<InvoiceData> {
  // A cycle that settles by itself has had no `processed` event.
  const booked =
    before.booked ?? (state.name === 'Processed' || (state.name === 'Archived' && !before.ending) || undefined);
  const data =
    booked === before.booked && !before.corrected ? before : changed(before, { booked, corrected: undefined });
  const { name, documentId = '' } = event;
  switch (name) {
    case 'receive':
      return receive(data, event, state);
    case 'match result':
      return recordMatch(data, event.data as OrderMatch);
    case 'payment': {
      const payment = Object.assign({}, event.data as Omit<Payment, 'document'>, { document: documentId });
      const others = data.payments?.filter(({ document, part }) => document !== documentId || part !== payment.part);
      return applied(changed(data, { payments: [...(others ?? []), payment] }));
    }
    case 'withdrawn': {
      const { reason } = event.data as { reason: string };
      if (data.ending) return inert(data);
      return applied(
        data.booked ? withDoubt(data, documentId, `${reason}, after it was booked`) : ended(data, reason, state),
      );
    }
    case 'answered': {
      const { of, level, verdict, reason } = event.data as Extract<DocumentNews, { news: 'verdict' }>;
      if (of !== data.document) return duplicate('It is of an earlier version');
      return applied({ ...data, answers: [...(data.answers ?? []), { level, verdict, reason }] });
    }
    case 'published':
      return applied({ ...data, published: true, publications: (data.publications ?? 0) + 1 });
    case 'conflicting document':
    case 'dismiss document': {
      const news = event.data as DocumentNews;
      return applied(withDoubt(data, documentId, news.news === 'conflict' ? news.reason : undefined));
    }
    case 'receive status':
    case 'look up again':
    case 'resolve':
      return applied(data);
    default:
      return applied(recordStep(data, event, state));
  }
}
