// An order number may be used again once its cycle has ended.
import type { CycleEvent, State } from '../../engine/types';
import type { Fact, Ledger } from './ledger';

const dayOf = (stamp = ''): string => stamp.slice(0, 10);

/** A second order, and not the first one arriving late, a copy or a revision of it, or an older one. */
export function startsAnew({ entries }: Ledger, { name, data, documentId }: CycleEvent, state: State): boolean {
  if (!state.final) return false;
  const earlier = entries.filter(({ kind }) => kind === (name === 'create' ? 'draft' : 'order'));
  if (!documentId) return earlier.some(({ document }) => !document);
  const { purpose, accepted, digest, stamp } = data as Fact;
  const documents = earlier.filter(({ document }) => document);
  const isNewer = documents.every((entry) => entry.digest !== digest && dayOf(entry.stamp) <= dayOf(stamp));
  return documents.length > 0 && !purpose && !accepted && isNewer;
}

/** It answers, pays or revises one of this cycle's documents. */
export function owns({ entries, sent = [] }: Ledger, { data, documentId }: CycleEvent): boolean {
  if (!documentId) return false;
  const { of, invoice, number, type, purpose, replaces = [] } = data as Fact & { of?: string };
  const cited = [invoice, ...replaces].filter((each) => each !== undefined);
  if (of) return [...entries, ...sent].some(({ document }) => document === of);
  return entries.some((entry) =>
    entry.kind === 'invoice' && cited.includes(entry.number ?? '')
      ? true
      : purpose !== undefined &&
        ['shipment', 'invoice', 'payment'].includes(entry.kind) &&
        entry.type === type &&
        entry.number === number,
  );
}
