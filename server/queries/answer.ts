import { describeStep } from '../processes';
import type { LoadedCycle } from './cycle-summary';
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

function nameOfCycle({ summary: { process, key, qualifier, test } }: LoadedCycle): string {
  return `${test ? 'test ' : ''}${process.replace(/[-_]/g, ' ')} ${key}${qualifier ? ` (${qualifier})` : ''}`;
}

function outlook({ summary: { next, phase, process }, figures }: LoadedCycle, now: number): string {
  if (!next) return phase === 'error' ? 'It needs an operator.' : 'Nothing more is awaited.';
  const step = `Next is ${describeStep(process, next.step, figures?.standard ?? null)}`;
  if (!next.deadline) return `${step}.`;
  return Date.parse(next.deadline) <= now
    ? `${step}, overdue since ${instant(next.deadline)}.`
    : `${step}, due by ${instant(next.deadline)}.`;
}

/** Two sentences to send to whoever asked where something is. */
export function answerFor(cycle: LoadedCycle, asked: Asked = {}, now = Date.now()): string {
  const { state, since, progress } = cycle.summary;
  const lead = nameOfAsked(asked);
  const subject = lead ? `${lead} belongs to ${nameOfCycle(cycle)}, which` : nameOfCycle(cycle);
  const status = `${subject} has been ${state} since ${instant(since)}${progress ? ` (${progress})` : ''}.`;
  return `${status.charAt(0).toUpperCase()}${status.slice(1)} ${outlook(cycle, now)}`;
}
