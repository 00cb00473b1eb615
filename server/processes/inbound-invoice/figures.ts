import { asMoney, signedTotal } from '../decimal';
import type { CycleFigures } from '../types';
import { settledOf } from './behaviour';
import { causeOf, endingInWords } from './causes';
import { awaitedIn, type Finding, type InvoiceData } from './invoice';

const MATCHES = {
  matched: 'matches',
  waiting: 'waits',
  mismatch: 'does not match',
  linked: 'is cited',
  cancelled: 'is cancelled',
};

const CORRECTION: CycleFigures['next'] = { what: ['a corrected invoice', 'une facture corrigée'], by: 'supplier' };

/** The ways out of the error states that the installation itself has led the invoice into. */
const REMEDIES: Record<string, CycleFigures['next']> = {
  SyntacticallyInvalid: CORRECTION,
  SemanticallyInvalid: CORRECTION,
  BusinessRejected: CORRECTION,
  EnrichmentFailed: {
    what: ['an update of the reference data', 'une mise à jour du référentiel'],
    by: 'buyer',
  },
  RoutingFailed: {
    what: ['another attempt to deliver it to the ERP', 'une nouvelle tentative de transmission à l’ERP'],
    by: 'buyer',
  },
};

const ARCHIVED = {
  settled: ['booked, settled and archived', 'comptabilisé(e), réglé(e) et archivé(e)'],
  abandoned: ['archived without being booked', 'archivé(e) sans être comptabilisé(e)'],
} as const;

const SHIPMENT: CycleFigures['next'] = { what: ['the shipment notice', 'l’avis d’expédition'], by: 'supplier' };

function nextOf({ failure }: InvoiceData, state: string, findings: Finding[]): CycleFigures['next'] {
  if (findings.some(({ code }) => code === 'order-cancelled' || code === 'duplicate')) return undefined;
  if (failure) return failure.ours ? REMEDIES[state] : undefined;
  return findings.length > 0 && findings.every(({ code }) => code === 'awaiting-shipment') ? SHIPMENT : undefined;
}

/** A partner is told our own findings, and never what an operator or a service wrote. */
function progressOf(data: InvoiceData, findings: Finding[]): Pick<CycleFigures, 'progress' | 'sharedProgress'> {
  const { ending, failure, unmatched } = data;
  if (ending) {
    const progress = endingInWords(ending);
    return {
      progress,
      sharedProgress: ending.startsWith('Rejected') ? ['Rejected for good', 'Rejet définitif'] : progress,
    };
  }
  const cause = causeOf(findings);
  if (cause) return { progress: cause, sharedProgress: failure?.ours === false ? null : cause };
  return {
    progress: unmatched ? ['Passed without a match', 'Validation sans rapprochement'] : null,
    sharedProgress: null,
  };
}

export const worthOf = ({ nature, total, currency }: InvoiceData): Pick<CycleFigures, 'amount' | 'currency'> => ({
  amount: signedTotal(nature, total),
  currency: currency ?? null,
});

export function figuresOf(data: InvoiceData, state: string): CycleFigures {
  const { standard, matches, unmatched, overruled = [], payments, failure } = data;
  const findings = state === 'SemanticallyValid' ? awaitedIn(data) : (failure?.findings ?? []);
  return {
    ...progressOf(data, findings),
    ...worthOf(data),
    standard: standard ?? null,
    findings,
    is: state === 'Archived' ? ARCHIVED[data.ending ? 'abandoned' : 'settled'] : undefined,
    nature: data.nature,
    next: nextOf(data, state, findings),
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
