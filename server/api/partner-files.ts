// A file under a partner's token: all of it must come from that partner, and the answer tells of no other.
import { type Partner, partnerNamed } from '../auth/partner';
import { Refusal } from '../auth/refusal';
import type { BusinessDocument } from '../documents/model';
import { readDocuments } from '../documents/read';
import { vatNumberOf } from '../documents/status/france';
import { isInbound, partiesOf } from '../intake/direction';
import { controlKey, nameOf } from '../intake/documents';
import { deliveriesOf, intentsOf } from '../intake/errands';
import { replyingTo } from '../intake/replies';
import { DocumentResults, type PackedResult } from '../intake/results';
import type { Arrival } from '../intake/types';
import type { Services } from '../runtime/services';

const ORIGIN = { documentId: '', actorId: 0, receivedAt: 0, at: 0, test: false };
/** The real reason may tell that a number is known, and whose it is. */
const HELD = 'It is kept until it can be applied';

/** An unknown identifier will not do either: it would become the partner's alias, whoever it really names. */
function strangersAmong(senders: string[], { identifier, identifiers }: Partner): string | undefined {
  // The reader adds a French company's VAT number, which follows from its SIREN.
  const isOwn = (sender: string) =>
    identifiers.has(sender) || (identifiers.has(sender.slice(4)) && sender === vatNumberOf(sender.slice(4)));
  const strangers = [...new Set(senders)].filter((sender) => !isOwn(sender));
  if (strangers.length === 0) return undefined;
  return `names its sender ${strangers.join(', ')}, and this token sends only as ${identifier}. Any other identifier of yours must first be made an alias of ${identifier}`;
}

/** A cXML answer finds its request by payloadID alone. */
async function replyFault({ db }: Services, partner: Partner, payload?: string): Promise<string | undefined> {
  if (!payload) return "does not name the request that it answers. Give that request's payloadID as inReplyTo";
  const { rows } = await db.query<{ receiver: string }>(
    'SELECT receiver FROM document WHERE interchange_control = $1 AND asked_at IS NOT NULL',
    [controlKey(payload)],
  );
  if (rows.length > 0 && rows.every(({ receiver }) => partner.identifiers.has(receiver))) return undefined;
  return `answers ${payload}, which is no request to ${partner.identifier}`;
}

/** A process may seek a cycle by other parties than the document's, as for a status that names only the seller. */
async function routingFault({ db }: Services, partner: Partner, model: BusinessDocument): Promise<string | undefined> {
  for (const { process, to, from, ...parties } of deliveriesOf(ORIGIN, model, intentsOf(model, { inbound: true }))) {
    const strangers = strangersAmong(parties[from]?.identifiers ?? [], partner);
    if (strangers) return strangers;
    if (parties[from] || 'missing' in to) continue;
    const key = 'key' in to ? to.key : to.number;
    const { rows } = await db.query<{ own: boolean | null }>(
      `SELECT bool_and(coalesce(${from}_id = $3, false)) AS own FROM cycle WHERE key = $1 AND process = $2`,
      [key, process, partner.partyId],
    );
    if (!rows[0]?.own) return `speaks of ${key}, which is not known to be ${partner.identifier}'s`;
  }
}

async function faultOf(services: Services, partner: Partner, model: BusinessDocument): Promise<string | undefined> {
  const { from, buyer, supplier } = partiesOf(model);
  const [senders = [], receivers = []] = (from === 'buyer' ? [buyer, supplier] : [supplier, buyer]).map(
    (names) => names?.identifiers,
  );
  const strangers = strangersAmong(senders, partner);
  if (strangers) return strangers;
  if (model.kind === 'receipt' && model.standard === 'cxml') {
    for (const { interchangeControl } of model.receipts) {
      const fault = await replyFault(services, partner, interchangeControl);
      if (fault) return fault;
    }
    return undefined;
  }
  if (senders.length === 0) return 'does not name its sender';
  const { ours } = partner;
  if (ours.size > 0 ? !receivers.some((receiver) => ours.has(receiver)) : !isInbound(model, ours))
    return 'is not addressed to this company';
  return routingFault(services, partner, model);
}

export async function receiveFrom(services: Services, partner: Partner, arrival: Arrival): Promise<PackedResult> {
  let position = 0;
  for (const model of readDocuments(arrival.bytes).documents) {
    position += 1;
    const fault = await faultOf(services, partner, replyingTo(model, arrival.inReplyTo));
    if (fault)
      throw new Refusal(403, `Document ${position} (${nameOf(model)}) ${fault}. Nothing of the file was taken in.`);
  }
  const result = await services.intake.receivePacked(arrival);
  const party = partner.partyId ?? (await partnerNamed(services, partner.identifier)).partyId;
  const documents = new DocumentResults();
  for (const batch of result.documents.batches()) {
    const { rows } = await services.db.query<{ id: string }>(
      'SELECT id FROM cycle WHERE id = ANY($1::uuid[]) AND $2 IN (buyer_id, supplier_id)',
      [batch.flatMap(({ cycles }) => cycles), party],
    );
    const own = new Set(rows.map(({ id }) => id));
    for (const document of batch) {
      const reason = document.status === 'held' ? HELD : document.reason;
      documents.add({ ...document, reason, cycles: document.cycles.filter((id) => own.has(id)) });
    }
  }
  return { ...result, documents };
}
