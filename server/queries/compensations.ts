import type { Compensation } from '../engine/types';
import { orderDocumentOf, writerOf } from '../pipeline/undoing-documents';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import type { Ledger } from '../processes/purchase-order/ledger';
import type { StepDetail } from '../processes/purchase-order/undoing';
import type { Services } from '../runtime/services';
import type { LoadedCycle } from './cycle-summary';
import { getDocument } from './documents';
import { isUuid } from './select';
import { snapshotOf } from './snapshot';
import type { CompensationView } from './views';

/** Names one version of one compensation's steps. */
export const planOf = (number: number, { plan }: Compensation): string => `${number}-${plan}`;

/** A compensation's id is its cycle's, a dot, and its number in that cycle. */
export async function findCompensation(services: Services, id: string) {
  const [cycle = '', digits] = id.toLowerCase().split('.');
  const number = Number(digits);
  const compensation = isUuid(cycle)
    ? (await snapshotOf(services, cycle))?.snapshot.compensations?.[number - 1]
    : undefined;
  return compensation && { cycle, number, compensation };
}

/** A step that has not started is previewed as the document that it would send, but for its control number and time. */
export async function describeCompensations(
  services: Services,
  { summary, snapshot }: LoadedCycle,
): Promise<CompensationView[]> {
  const { compensations = [] } = snapshot;
  if (compensations.length === 0) return [];
  const ledger = summary.process === PURCHASE_ORDER ? (snapshot.data as Ledger) : undefined;
  const [document, actors] = await Promise.all([
    ledger && getDocument(services, orderDocumentOf(ledger) ?? ''),
    services.prisma.actor.findMany({ where: { id: { in: compensations.flatMap(({ by }) => by ?? []) } } }),
  ]);
  const { key, test, qualifier, buyer, supplier } = summary;
  const order = ledger && {
    key,
    test,
    ledger,
    qualifier: qualifier ?? '',
    side: ledger.terms?.side ?? ('buyer' as const),
    buyer: buyer ?? undefined,
    supplier: supplier ?? undefined,
    document: document?.model,
  };

  return compensations.map((compensation, index) => {
    const { status, reason, by } = compensation;
    const steps = compensation.steps.map((step, stepIndex) => {
      const { undoes, lines = [], amount, currency }: StepDetail = step.detail ?? {};
      const placed = { ...step, reason, compensation: index + 1, step: stepIndex + 1 };
      const write = order && step.status === 'pending' && status !== 'refused' ? writerOf(order, placed) : undefined;
      const preview = write?.({ control: 1, now: Date.now() });
      return {
        action: step.action,
        status: step.status,
        undoes: undoes?.number ?? (ledger ? null : (step.subject ?? null)),
        lines,
        amount: amount ?? null,
        currency: currency ?? null,
        since: step.since === undefined ? null : new Date(step.since).toISOString(),
        note: step.note ?? null,
        preview: preview ? { type: preview.type, content: preview.content } : null,
      };
    });
    const requestedBy = actors.find(({ id }) => id === by)?.name ?? null;
    return {
      id: `${summary.id}.${index + 1}`,
      plan: planOf(index + 1, compensation),
      status,
      reason,
      requestedBy,
      requestedById: by ?? null,
      steps,
    };
  });
}
