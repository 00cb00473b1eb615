import { z } from 'zod';
import type { CycleEvent, Recorded, State } from '../../engine/types';
import type { DocumentNews } from '../routing';
import type { Finding, InvoiceData, OrderMatch, Received } from './invoice';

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

const text = (longest: number) => z.string().transform((value) => value.slice(0, longest));
/** What is read of a step's data, which a service may fill as it likes. */
const stepData = z
  .object({
    reason: text(1000).optional().catch(undefined),
    findings: z
      .array(z.object({ code: text(50), message: text(1000) }))
      .optional()
      .catch(undefined),
    unmatched: text(1000).optional().catch(undefined),
    builtIn: z.boolean().optional().catch(undefined),
    noErp: z.literal(true).optional().catch(undefined),
  })
  .catch({});

const applied = (data: InvoiceData): Recorded<InvoiceData> => ({ status: 'applied', data });
const inert = (data: InvoiceData): Recorded<InvoiceData> => ({ status: 'applied', data, inert: true });
const duplicate = (reason: string): Recorded<InvoiceData> => ({ status: 'duplicate', reason });

function withDoubt(data: InvoiceData, document: string, detail?: string): InvoiceData {
  const others = data.doubts?.filter((doubt) => doubt.document !== document) ?? [];
  return { ...data, doubts: detail ? [...others, { document, detail }] : others };
}

function receive(data: InvoiceData, { documentId, data: given }: CycleEvent, state: State): Recorded<InvoiceData> {
  const fresh = !data.document && state.name === 'Received';
  if (!documentId) {
    if (data.digest === undefined && fresh) return applied({ ...data, digest: '' });
    return state.error
      ? applied({ matches: [], digest: '', corrected: true })
      : duplicate('The invoice was received before');
  }
  const received = given as Received;
  const faulty = !received.accepted && received.syntax.length + received.semantics.length > 0;
  const taken = withDoubt(
    {
      ...received,
      document: documentId,
      matches: [],
      payments: data.payments,
      doubts: data.doubts,
      publications: data.publications,
    },
    documentId,
  );
  if (fresh) return applied(taken);

  // Only an envelope's fault can be mended with the content left as it was.
  const mends = state.name === 'SyntacticallyInvalid' && received.syntax.length === 0;
  if (received.digest === data.digest && !mends && !received.accepted)
    return duplicate('The invoice was received before');
  if (faulty && !state.error) return inert(data);
  const ended = data.booked || data.ending !== undefined;
  if (!ended && (state.error || received.revision || received.accepted)) return applied({ ...taken, corrected: true });
  if (received.accepted) return inert(withDoubt(data, documentId));
  const detail = data.booked
    ? 'Another version of the invoice came after it was booked'
    : 'Another invoice has the same number and other content';
  return { status: 'held', reason: detail, data: withDoubt(data, documentId, detail) };
}

function recordMatch(data: InvoiceData, match: OrderMatch): Recorded<InvoiceData> {
  if (match.document !== data.document) return duplicate('It is of an earlier version');
  const others = data.matches.filter(({ cycle }) => cycle !== match.cycle);
  const known = data.matches.some((earlier) => JSON.stringify(earlier) === JSON.stringify(match));
  return known ? duplicate('The match is as it was') : applied({ ...data, matches: [...others, match] });
}

function recordStep(data: InvoiceData, { name, data: given }: CycleEvent, state: State): InvoiceData {
  const { reason, findings, unmatched, builtIn = false, noErp } = stepData.parse(given);
  const step = FAILURES[name];
  if (step) {
    const stated: Finding[] = findings?.slice(0, 20) ?? [{ code: step, message: reason ?? 'No reason was given' }];
    return { ...data, failure: { step, findings: stated, ours: builtIn } };
  }
  const passed = { ...data, failure: undefined };
  switch (name) {
    case 'business ok':
      return { ...passed, unmatched, cleared: true };
    case 'accept':
    case 'degrade': {
      const overruled = OVERRULED[state.name] ?? 'business';
      const cleared = overruled === 'business' || data.cleared;
      return { ...passed, cleared, overruled: [...(data.overruled ?? []), overruled] };
    }
    case 'retry':
      return { ...passed, published: state.name === 'RoutingFailed' ? data.published : undefined };
    case 'routed':
      return {
        ...passed,
        noErp,
        publications: data.published || !builtIn ? data.publications : (data.publications ?? 0) + 1,
      };
    case 'processed':
      return { ...passed, booked: true };
    case 'reject for good':
      return { ...data, ending: `Rejected for good: ${reason}` };
    default:
      return passed;
  }
}

export function record(before: InvoiceData, event: CycleEvent, state: State): Recorded<InvoiceData> {
  // A cycle that settles by itself has had no `processed` event.
  const booked =
    before.booked ?? (state.name === 'Processed' || (state.name === 'Archived' && !before.ending) || undefined);
  const data = { ...before, booked, corrected: undefined };
  const { name, documentId = '' } = event;
  switch (name) {
    case 'receive':
      return receive(data, event, state);
    case 'match result':
      return recordMatch(data, event.data as OrderMatch);
    case 'payment': {
      const payment = { document: documentId, ...(event.data as { part: number; amount: string }) };
      const others = data.payments?.filter(({ document, part }) => document !== documentId || part !== payment.part);
      return applied({ ...data, payments: [...(others ?? []), payment] });
    }
    case 'withdrawn': {
      const { reason } = event.data as { reason: string };
      if (data.ending) return inert(data);
      return applied(
        data.booked ? withDoubt(data, documentId, `${reason}, after it was booked`) : { ...data, ending: reason },
      );
    }
    case 'published':
      return applied({ ...data, published: true, publications: (data.publications ?? 0) + 1 });
    case 'conflicting document':
    case 'dismiss document': {
      const news = event.data as DocumentNews;
      return applied(withDoubt(data, documentId, news.news === 'conflict' ? news.reason : undefined));
    }
    case 'look up again':
    case 'resolve':
      return applied(data);
    default:
      return applied(recordStep(data, event, state));
  }
}
