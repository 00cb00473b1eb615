import { asMoney, signedTotal } from '../decimal';
import type { CycleFigures } from '../types';
import { settledOf } from './behaviour';
import { awaitedIn, type InvoiceData, inWords } from './invoice';

const MATCHES = {
  matched: 'matches',
  waiting: 'waits',
  mismatch: 'does not match',
  linked: 'is cited',
  cancelled: 'is cancelled',
};

const RETRIES = new Map([
  ['EnrichmentFailed', 'another look-up of its codes, made automatically when the reference data changes'],
  ['RoutingFailed', 'another attempt to deliver it to the ERP, made automatically'],
]);

function progressOf(data: InvoiceData, state: string): string | null {
  if (data.ending) return data.ending;
  if (state === 'SemanticallyValid') return inWords(awaitedIn(data)) || null;
  if (data.failure) return inWords(data.failure.findings);
  return data.unmatched ? 'unmatched' : null;
}

export function figuresOf(data: InvoiceData, state: string): CycleFigures {
  const { total, currency, standard, matches, unmatched, overruled = [], payments, failure } = data;
  return {
    progress: progressOf(data, state),
    amount: signedTotal(data.nature, total),
    currency: currency ?? null,
    standard: standard ?? null,
    findings: state === 'SemanticallyValid' ? awaitedIn(data) : (failure?.findings ?? []),
    nature: data.nature,
    retry: failure?.ours ? RETRIES.get(state) : undefined,
    links: matches.map(({ cycle, key, verdict }) => ({
      cycle,
      key,
      process: 'purchase-order',
      note: MATCHES[verdict],
    })),
    remarks: [
      ...(unmatched ? [`Passed without a match: ${unmatched}`] : []),
      ...overruled.map((step) => `An operator let it pass the ${step} step`),
      ...(payments ? [`Remittances have settled ${asMoney(settledOf(data))}`] : []),
    ],
  };
}
