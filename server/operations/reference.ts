import { auditWithin } from '../auth/audit';
import { Refusal } from '../auth/refusal';
import { demand, type Principal } from '../auth/roles';
import { KINDS, type ReferenceKind, type ReferenceRow } from '../reference/kinds';
import { deleteRow, writeRows } from '../reference/write';
import type { Services } from '../runtime/services';
import type { Transaction } from '../store/transaction';
import { retryEnrichments } from './invoices';

/** Says how many invoices were tried again. */
async function change(
  services: Services,
  principal: Principal,
  entry: { action: string; subject: string },
  work: (transaction: Transaction) => Promise<void>,
): Promise<{ retried: number }> {
  await services.store.transaction(async (transaction) => {
    await work(transaction);
    auditWithin(transaction, principal, [{ ...entry, kind: 'reference' }]);
  });
  return { retried: await retryEnrichments(services, principal.actorId) };
}

const nameOf = (kind: ReferenceKind, row: ReferenceRow): string =>
  KINDS[kind].key.flatMap((field) => row[field] || []).join(' of ');

export async function importReference(
  services: Services,
  principal: Principal,
  { kind, bytes, replace = false }: { kind: ReferenceKind; bytes: Buffer; replace?: boolean },
) {
  demand(principal, 'resolve');
  const { readReference } = await import('../reference/read');
  const { rows, ignoredColumns } = readReference(kind, bytes);
  const entry = { action: `${replace ? 'replace' : 'import'} ${kind}`, subject: `${rows.length} rows` };
  const { retried } = await change(services, principal, entry, async (transaction) =>
    writeRows(transaction, kind, rows, replace),
  );
  return { rows: rows.length, ignoredColumns, retried };
}

export function saveReferenceRow(services: Services, principal: Principal, kind: ReferenceKind, row: ReferenceRow) {
  demand(principal, 'resolve');
  const entry = { action: `change ${kind}`, subject: `${nameOf(kind, row)} is ${row.code}` };
  return change(services, principal, entry, async (transaction) => writeRows(transaction, kind, [row], false));
}

export function deleteReferenceRow(services: Services, principal: Principal, kind: ReferenceKind, row: ReferenceRow) {
  demand(principal, 'resolve');
  return change(
    services,
    principal,
    { action: `delete from ${kind}`, subject: nameOf(kind, row) },
    async (transaction) => {
      if (!(await deleteRow(transaction, kind, row)))
        throw new Refusal(404, `There is no row for ${nameOf(kind, row)}.`);
    },
  );
}
