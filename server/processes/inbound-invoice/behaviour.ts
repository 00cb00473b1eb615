import Big from 'big.js';
import type { Behaviour, Concern, CycleEvent } from '../../engine/types';
import { DAY } from '../../time';
import { endOfDay } from '../calendar';
import { sum } from '../decimal';
import { rejectionsAmong } from '../routing';
import type { Version } from '../versions';
import {
  awaitedIn,
  doubtAboutSign,
  type InvoiceData,
  inWords,
  matchFindings,
  standingPayments,
  verdictOn,
} from './invoice';
import { record } from './record';

export const settledOf = ({ payments }: InvoiceData): Big =>
  sum(standingPayments(payments).map(({ amount }) => amount));

/** A credit note is settled by being taken against a payment, which makes that item negative. */
function isSettled(data: InvoiceData): boolean {
  const { matches, matchesAwaited = 0 } = data;
  if (matches.length > 0 && matches.length >= matchesAwaited && matches.every(({ settled }) => settled)) return true;
  if (!data.payments?.length || data.total === undefined) return false;
  const owed = data.nature === 'credit-note' ? new Big(data.total).neg() : new Big(data.total);
  return owed.lt(0) ? settledOf(data).lte(owed) : settledOf(data).gte(owed);
}

/** An invoice that has gone on towards payment, and that its order no longer bears out. */
function concernsOf(data: InvoiceData): Concern[] {
  const concerns: Concern[] = (data.doubts ?? []).map(({ document, detail }) => ({
    reason: 'conflict',
    subject: document,
    detail,
  }));
  const sign = data.failure ? undefined : doubtAboutSign(data);
  if (sign) concerns.push({ reason: sign.code, detail: sign.message });
  if (data.recalled)
    concerns.push({ reason: 'recalled', detail: `${data.ending}, after the ERP was sent it: do not pay it` });
  const [refusal] = data.ending || data.failure ? [] : rejectionsAmong(data.answers ?? []);
  if (refusal)
    concerns.push({
      reason: 'document-rejected',
      detail: `We rejected it in an acknowledgment: ${refusal.reason ?? 'no reason given'}`,
    });
  if (!data.cleared || data.ending) return concerns;
  const cancelled = matchFindings(data, 'cancelled');
  if (cancelled.length > 0)
    return [...concerns, { reason: 'order-cancelled', detail: `${inWords(cancelled)}: do not pay this invoice` }];
  const mismatches = data.overruled?.includes('business') ? [] : matchFindings(data, 'mismatch');
  return mismatches.length > 0 ? [...concerns, { reason: 'late-mismatch', detail: inWords(mismatches) }] : concerns;
}

const CORRECTED_WITHIN_MS = 90 * DAY;
const dayOf = ({ stamp = '' }: Version): number => Date.parse(stamp.slice(0, 10));

/** An original under last year's number is a new invoice, unless it comes soon after one that awaits a correction. */
function owns(data: InvoiceData, { name, data: given, documentId }: CycleEvent): boolean {
  const version = given as Version;
  if (name !== 'receive' || !documentId || version.purpose) return true;
  if (data.ending) return false;
  const correctedThisYear = data.stamp?.slice(0, 4) === version.stamp?.slice(0, 4);
  const awaited = data.failure !== undefined || rejectionsAmong(data.answers ?? []).length > 0;
  return correctedThisYear || (awaited && dayOf(version) - dayOf(data) <= CORRECTED_WITHIN_MS);
}

export const behaviour: Behaviour<InvoiceData> = {
  initialData: { matches: [] },
  record,
  guards: {
    corrected: { holds: ({ corrected }) => corrected === true },
    published: { holds: ({ published }) => published === true },
    booked: { holds: ({ booked }) => booked === true },
    settled: { holds: isSettled, note: () => 'Settled by a remittance' },
    'erp-connected': { holds: ({ noErp }) => !noErp },
    live: { holds: ({ past }) => !past },
    'put-right': {
      holds: (data) =>
        data.failure?.ours === true && data.failure.findings[0]?.code !== 'duplicate' && verdictOn(data) !== 'mismatch',
      note: () => 'The order now bears it out',
    },
  },
  meanings: {
    published: 'the invoice has been sent to the ERP',
    corrected: 'it brings a corrected invoice',
    booked: 'the invoice is booked',
  },
  tasks: ['answer', 'enrich'],
  dates: { 'payment-due': { read: ({ dueDate }) => (dueDate ? endOfDay(dueDate) : undefined) } },
  concerns: concernsOf,
  owns,
  explain(data, reason) {
    const findings = reason === 'no-match' ? awaitedIn(data) : data.failure?.findings;
    return findings?.length ? { detail: inWords(findings) } : {};
  },
  /** A corrected invoice may keep the number of one that was given up. */
  startsAnew: ({ ending, digest }, { documentId, data }) =>
    ending !== undefined && documentId !== undefined && (data as { digest: string }).digest !== digest,
};
