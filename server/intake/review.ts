// What the installation adds to a document as it was read: its direction, and a received invoice's findings.
import { findingsOn } from '../documents/en16931/edi-findings';
import type { BusinessDocument, DocumentOf, Problem } from '../documents/model';
import { profilesByIdentifier } from '../partners/profiles';
import { isReceivedInvoice } from '../processes/routing';
import { fillPacks } from '../reference/packs';
import type { Transaction } from '../store/transaction';
import { isInbound, partiesOf } from './direction';
import type { House } from './house';
import { withCitedNumbers, withVisitModes } from './payloads';

const suppliersOf = (model: BusinessDocument): string[] => partiesOf(model).supplier?.identifiers ?? [];

export async function review<Entry extends { model: BusinessDocument }>(
  transaction: Transaction,
  house: House,
  ours: ReadonlySet<string>,
  entries: Entry[],
): Promise<(Entry & { inbound: boolean })[]> {
  const read = entries.map(({ model }) => model);
  const models = await withCitedNumbers(transaction, await withVisitModes(transaction, read));
  const directed = entries.map((entry, index) => {
    const model = models[index] ?? entry.model;
    return Object.assign({}, entry, { model, inbound: isInbound(model, ours) });
  });
  const invoices = directed.filter((entry) => isReceivedInvoice(entry.model, entry));
  const profiles = await profilesByIdentifier(
    transaction,
    invoices.flatMap(({ model }) => suppliersOf(model)),
  );
  for (const entry of invoices) {
    const invoice = entry.model as DocumentOf<'invoice'>;
    const profile = suppliersOf(invoice)
      .map((identifier) => profiles.get(identifier))
      .find(Boolean);
    const problems = [...invoice.problems, ...findingsOn(invoice, profile?.allRules ?? false)].map(
      (problem): Problem => (house.delegatesSemantics && problem.stage ? { ...problem, severity: 'warning' } : problem),
    );
    entry.model = { ...invoice, problems };
  }
  await fillPacks(
    transaction,
    directed.flatMap(({ model }) => ('lines' in model ? { supplier: suppliersOf(model), lines: model.lines } : [])),
  );
  return directed;
}
