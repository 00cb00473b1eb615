// Takes the next step of each invoice that came as a document, unless the settings leave that step to a service.
import type { BusinessDocument } from '../documents/model';
import { hasErpTopic } from '../gateways/settings';
import { partiesOf } from '../intake/direction';
import { withCitedNumbers } from '../intake/payloads';
import { routesInvoices, SHORTCUT } from '../outbox/routes';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import {
  doubtAboutSign,
  type Finding,
  type InvoiceData,
  matchFindings,
  verdictOn,
} from '../processes/inbound-invoice/invoice';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import { rejectionsAmong } from '../processes/routing';
import type { Happening } from '../store/follower';
import { tradeOf } from '../store/parties';
import type { EventRequest } from '../store/types';
import { type Context, consequence, latestByCycle } from './context';
import { invoiceMessage } from './normalised';
import type { INVOICE_STEPS } from './settings';

type Step = (invoices: Happening[], context: Context) => EventRequest[] | Promise<EventRequest[]>;

const invoiceOf = ({ cycle }: Happening) => cycle.snapshot.data as InvoiceData;
const passes = (happening: Happening, event: string, data?: object) =>
  consequence(happening, event, {
    data: Object.assign({}, data, { builtIn: true }),
    past: invoiceOf(happening).past === true,
  });

function judge(happening: Happening, step: string, findings: Finding[] = []): EventRequest {
  return findings.length > 0 ? passes(happening, `${step} failed`, { findings }) : passes(happening, `${step} ok`);
}

/** The findings were made as the document was read. */
const judgeBy =
  (step: string, stage: 'syntax' | 'semantics'): Step =>
  (invoices) =>
    invoices.map((happening) =>
      judge(happening, step, invoiceOf(happening).accepted ? [] : invoiceOf(happening)[stage]),
    );

/** A supplier gives a number once, so an earlier invoice under another name of the buyer is the same debt. */
function isBilledTwice({ cycle }: Happening, { unit }: Context): boolean {
  return unit.namesakesOf(cycle).some((other) => {
    const sameNumber =
      other.supplierId === cycle.supplierId && other.qualifier === cycle.qualifier && other.test === cycle.test;
    const { ending, failure } = other.snapshot.data as InvoiceData;
    return sameNumber && other.id < cycle.id && !ending && failure?.step !== 'syntax' && failure?.step !== 'semantics';
  });
}

const DUPLICATE = { code: 'duplicate', message: 'The supplier has already sent an invoice with this number' };

const matchWithOrders: Step = async (invoices, context) => {
  const unheard = invoices.filter(
    (happening) => verdictOn(invoiceOf(happening)) === 'waiting' && invoiceOf(happening).matches.length === 0,
  );
  await context.load(unheard.map((happening) => invoiceOf(happening).document));
  const supplierOf = (happening: Happening) => {
    const model = context.model(invoiceOf(happening).document);
    return model && partiesOf(model).supplier;
  };
  const { directory } = context.unit;
  await directory.load(unheard.flatMap((happening) => supplierOf(happening) ?? []));

  return invoices.flatMap((happening) => {
    const data = invoiceOf(happening);
    const verdict = verdictOn(data);
    // Our own acknowledgment has told the supplier to send it again.
    if (rejectionsAmong(data.answers ?? []).length > 0) return [];
    if (doubtAboutSign(data)) return [];
    if (isBilledTwice(happening, context)) return judge(happening, 'business', [DUPLICATE]);
    if (verdict === 'mismatch') return judge(happening, 'business', matchFindings(data, 'mismatch', 'cancelled'));
    const compared = data.matches.length > 0 && data.matches.every((match) => match.verdict !== 'linked');
    if (verdict === 'matched' && compared) return judge(happening, 'business');
    if (verdict === 'matched') {
      const cited = data.matchesAwaited ? 'nothing in it can be compared with its order' : 'it bills no goods';
      return passes(happening, 'business ok', {
        unmatched: data.orders?.length || data.matches[0] ? cited : 'it cites no order',
      });
    }
    if (data.matches.length > 0) return [];
    const tracked = directory.trades(
      supplierOf(happening),
      tradeOf({ process: PURCHASE_ORDER, test: happening.cycle.test }),
    );
    return tracked || context.unit.changes.holds(data.document)
      ? []
      : passes(happening, 'business ok', { unmatched: 'no orders are tracked with this supplier' });
  });
};

const resolveCodes: Step = async (invoices, context) => {
  const results = await context.enrichments(invoices.map((happening) => invoiceOf(happening).document));
  return invoices.flatMap((happening, index) => {
    const findings = results[index]?.findings ?? [];
    if (findings.length === 0) return passes(happening, 'enriched');
    return happening.cycle.snapshot.state === 'BusinessValid' ? judge(happening, 'enrichment', findings) : [];
  });
};

// Only the cursor shows whether a server delivers to Kafka: a command may have the variable or lack it.
const CONNECTIONS = {
  name: 'connections',
  text: `select exists (select from feed_cursor where name = '${SHORTCUT}') as kafka,
    exists (select from state_count where process = '${INBOUND_INVOICE}' and state in ('AckedByERP', 'ErpRejected', 'Processed')) as erp`,
};

/** The built-in feed has it as soon as this commits. A destination must first confirm it. */
const route: Step = async (all, context) => {
  const invoices = all.filter((happening) => !happening.cycle.test && !invoiceOf(happening).published);
  if (invoices.length === 0) return [];
  const { settings, unit } = context;
  const [results, identifiers, [connected]] = await Promise.all([
    context.enrichments(invoices.map((happening) => invoiceOf(happening).document)),
    context.identifiersOf(invoices),
    unit.transaction.rows<{ kafka: boolean; erp: boolean }>(CONNECTIONS),
  ]);
  const erp = settings.invoices.erp || hasErpTopic(settings) || connected?.erp;

  // An invoice that overtook its order still cites it by its payloadID.
  const read = invoices.flatMap((happening) => context.model(invoiceOf(happening).document) ?? []);
  const numbered = await withCitedNumbers(unit.transaction, read);
  const models = new Map<BusinessDocument | undefined, BusinessDocument | undefined>(
    read.map((model, index) => [model, numbered[index]]),
  );

  return invoices.flatMap((happening, index) => {
    const [model, enrichment] = [models.get(context.model(invoiceOf(happening).document)), results[index]];
    if (model?.kind !== 'invoice' || !enrichment) return [];
    const messages = [invoiceMessage(model, invoiceOf(happening), enrichment)];
    const backfill = invoiceOf(happening).past;
    const parties = [happening.cycle.buyerId, happening.cycle.supplierId].map((id) => identifiers.get(id));
    if (!backfill && (connected?.kafka || routesInvoices(settings, parties)))
      return consequence(happening, 'published', { messages });
    return Object.assign(passes(happening, 'routed', { noErp: backfill || !erp || undefined }), { messages });
  });
};

const STEPS: Record<string, [name: (typeof INVOICE_STEPS)[number], take: Step]> = {
  Received: ['syntax', judgeBy('syntactic', 'syntax')],
  SyntacticallyValid: ['semantics', judgeBy('semantic', 'semantics')],
  SemanticallyValid: ['business', matchWithOrders],
  BusinessValid: ['enrichment', resolveCodes],
  EnrichmentFailed: ['enrichment', resolveCodes],
  Enriched: ['routing', route],
};

function callsForStep({ cycle, event, effect }: Happening): boolean {
  if (cycle.snapshot.state === 'EnrichmentFailed') {
    return event.name === 'look up again' || (effect.tasks?.some(({ name }) => name === 'enrich') ?? false);
  }
  return effect.entered.length > 0 || ['match result', 'receive', 'answered'].includes(event.name);
}

export async function takeSteps(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const invoices = latestByCycle(
    happenings.filter((happening) => invoiceOf(happening).document && callsForStep(happening)),
  );
  const requests: EventRequest[][] = [];
  for (const [state, [name, take]] of Object.entries(STEPS)) {
    const ready = invoices.filter(({ cycle }) => cycle.snapshot.state === state);
    if (ready.length > 0 && !context.settings.invoices.external.includes(name))
      requests.push(await take(ready, context));
  }
  return requests.flat();
}
