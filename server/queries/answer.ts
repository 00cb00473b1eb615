import { describeStep } from '../processes';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import { type LoadedCycle, restsAsTest } from './cycle-summary';
import { troubleOf } from './trouble';
import type { DocumentSummary } from './views';

/** What was asked about, where that is not the cycle's own key. */
export interface Asked {
  /** The reference, unless it is the document's own number. */
  reference?: string;
  document?: Pick<DocumentSummary, 'kind' | 'type' | 'number'>;
}

const DOCUMENT_WORDS: Record<string, string> = {
  shipment: 'shipment notice',
  remittance: 'remittance advice',
  receipt: 'acknowledgment',
  advice: 'application advice',
  text: 'message',
  inventory: 'inventory report',
  other: 'document',
};

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function instant(iso: string): string {
  return `${DAY.format(new Date(iso))} at ${iso.split('T')[1]?.slice(0, 5)} UTC`;
}

function nameOfDocument({ kind, type, number }: NonNullable<Asked['document']>): string {
  return [DOCUMENT_WORDS[kind] ?? kind.replaceAll('-', ' '), number, `(${type})`].filter(Boolean).join(' ');
}

function nameOfAsked({ reference, document }: Asked): string | undefined {
  if (!reference) return document && nameOfDocument(document);
  return `reference ${reference}${document ? ` in ${nameOfDocument(document)}` : ''}`;
}

function nameOfCycle({ summary: { process, key, qualifier, test, nature } }: LoadedCycle): string {
  const lead = test ? 'test ' : '';
  if (process === INBOUND_INVOICE)
    return `${lead}${nature?.endsWith('-note') ? nature.replace('-', ' ') : 'invoice'} ${key}`;
  const rest = qualifier ? ` (${process === PURCHASE_ORDER ? 'release ' : ''}${qualifier})` : '';
  return `${lead}${process.replace(/[-_]/g, ' ')} ${key}${rest}`;
}

/** An invoice that is held up gives its cause, which is a sentence of its own. */
function standing({ summary: { state, since, progress, phase }, figures }: LoadedCycle): string {
  if (!figures?.findings?.length || !progress)
    return `has been ${state} since ${instant(since)}${progress ? ` (${progress})` : ''}.`;
  const cause = progress.replace(/\.$/, '');
  if (phase === 'error') return `has been stopped in ${state} since ${instant(since)}. ${cause}.`;
  return `has been ${state} since ${instant(since)}. ${cause}.`;
}

function trouble({ summary, definition, snapshot, failedDelivery }: LoadedCycle): string | undefined {
  // The outlook tells of an approval that is awaited.
  const escalations = snapshot.escalations.filter(({ reason }) => reason !== 'approval');
  const failure = failedDelivery && 'A message about it could not be delivered, and waits for an operator';
  const all = [troubleOf(definition, { ...snapshot, escalations }, summary.progress), failure].filter(Boolean);
  return all.length > 0 ? `Needs attention: ${all.join('; ')}.` : undefined;
}

function outlook(cycle: LoadedCycle, now: number): string | undefined {
  const { summary, snapshot, figures, failedDelivery } = cycle;
  const { next, phase, process } = summary;
  if (restsAsTest(summary)) return 'It goes no further, since a test invoice is never routed to the ERP.';
  if (snapshot.compensations?.some(({ status }) => status === 'awaiting-approval')) {
    return snapshot.cancelled
      ? 'A further plan to undo what came after its cancellation awaits approval.'
      : 'Its cancellation awaits approval, and it stands until then.';
  }
  if (!next) {
    if (trouble(cycle)) return undefined;
    return phase === 'error' ? 'It needs an operator.' : 'Nothing more is awaited.';
  }
  const retry = failedDelivery ? undefined : figures?.retry;
  const step = retry
    ? `Next is ${retry}. Failing that, it needs an operator's decision`
    : `Next is ${describeStep(process, next.step, figures?.standard ?? null)}`;
  if (!next.deadline) return `${step}.`;
  return Date.parse(next.deadline) <= now
    ? `${step}, overdue since ${instant(next.deadline)}.`
    : `${step}, due by ${instant(next.deadline)}.`;
}

/** A few sentences to send to whoever asked where something is. */
export function answerFor(cycle: LoadedCycle, asked: Asked = {}, now = Date.now()): string {
  // An invoice that is asked for by its own number is not said to belong to itself.
  const itself = !asked.reference && asked.document?.kind === 'invoice' && cycle.summary.process === INBOUND_INVOICE;
  const lead = itself ? undefined : nameOfAsked(asked);
  const subject = lead ? `${lead} belongs to ${nameOfCycle(cycle)}, which` : nameOfCycle(cycle);
  const status = `${subject} ${standing(cycle)}`;
  const opening = `${status.charAt(0).toUpperCase()}${status.slice(1)}`;
  return [opening, trouble(cycle), outlook(cycle, now)].filter(Boolean).join(' ');
}
