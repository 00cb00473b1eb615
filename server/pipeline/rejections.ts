import type { BusinessDocument } from '../documents/model';
import { type StatusScheme, schemeOf } from '../documents/status/scheme';
import { writeRejection, writeStatus } from '../documents/writing';
import type { Stamp } from '../documents/writing/types';
import { ANNOUNCE } from '../engine/reserved';
import { endsOf, partiesOf } from '../intake/direction';
import { keepWritten, outgoingMessage, writeAll } from '../intake/outgoing';
import { profilesByIdentifier } from '../partners/profiles';
import type { InvoiceData } from '../processes/inbound-invoice/invoice';
import type { Profile } from '../processes/profile';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { type Context, consequence } from './context';
import { tellingsOf } from './statuses';

const isXml = ({ standard }: { standard?: string }) => standard === 'ubl' || standard === 'cii';
const suppliersOf = (model?: BusinessDocument) =>
  (model && isXml(model) && partiesOf(model).supplier?.identifiers) || [];

function lifecycleOf(model: BusinessDocument, profile: Profile | undefined): StatusScheme | undefined {
  const chosen = profile?.invoiceStatuses ?? 'automatic';
  if (!isXml(model) || chosen === 'none') return undefined;
  return chosen === 'automatic' ? schemeOf(model) : chosen;
}

/** The invoices of which something may have to be said, so that no other's document is read. A past one gets no answer. */
function invoicesToAnswer(happenings: Happening[]): { last: Happening; all: Happening[]; invoice: InvoiceData }[] {
  const byCycle = new Map<string, { last: Happening; all: Happening[]; invoice: InvoiceData }>();
  for (const happening of happenings) {
    const { cycle, effect } = happening;
    const invoice = cycle.snapshot.data as InvoiceData;
    if (effect.backfill || !invoice.document || !(effect.tasks || (isXml(invoice) && !invoice.past))) continue;
    byCycle.set(cycle.id, { last: happening, all: [...(byCycle.get(cycle.id)?.all ?? []), happening], invoice });
  }
  return [...byCycle.values()].filter(({ all, invoice }) => tellingsOf(all, invoice, 'cdar').length > 0);
}

/** Writes what the supplier is told: an APERAK, an 824 or an Invoice Response that rejects, or a lifecycle's statuses. */
export async function answerSuppliers(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const invoices = invoicesToAnswer(happenings);
  if (invoices.length === 0) return [];
  const { transaction } = context.unit;
  await context.load(invoices.map(({ invoice }) => invoice.document));
  const profiles = await profilesByIdentifier(
    transaction,
    invoices.flatMap(({ invoice }) => suppliersOf(context.model(invoice.document))),
  );
  const drafts = invoices.flatMap(({ last, all, invoice }) => {
    const model = context.model(invoice.document);
    if (!model) return [];
    const scheme = lifecycleOf(
      model,
      suppliersOf(model)
        .map((identifier) => profiles.get(identifier))
        .find(Boolean),
    );
    const { sender, receiver } = endsOf(model);
    return tellingsOf(all, invoice, scheme).map((telling) => ({
      happening: last,
      purpose: telling.reasons ? ('rejection' as const) : ('status' as const),
      status: scheme && telling.meaning,
      partner: sender ?? '',
      us: receiver ?? '',
      write: (stamp: Stamp) =>
        scheme ? writeStatus(scheme, model, telling, stamp) : writeRejection(model, telling.reasons ?? [], stamp),
    }));
  });
  const written = await writeAll(transaction, drafts);
  const kept = await keepWritten(transaction, written);
  return drafts.flatMap(({ happening, purpose, status, partner }, index) => {
    const answer = written[index];
    if (!answer) return [];
    const messages = [outgoingMessage(purpose, partner, answer, { status })];
    return consequence(happening, ANNOUNCE, {
      data: { wrote: answer.type, status },
      documentId: kept[index],
      messages,
    });
  });
}
