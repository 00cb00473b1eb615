// What a cXML document leaves to the earlier ones of its conversation, filled in where those are known.
import { distinctOrders } from '../documents/edi/lines';
import type { BusinessDocument, DocumentKind, OrderReference } from '../documents/model';
import { PUNCHOUT } from '../processes/punchout';
import type { Transaction } from '../store/transaction';
import { documentsByPayload } from './citations';
import { partiesOf } from './direction';

const VISITS = {
  name: 'modes of visits',
  text: `select key as cookie, test from cycle where key = any($1::text[]) and process = '${PUNCHOUT}' order by id`,
};

const payloadsCitedBy = (model: BusinessDocument): string[] => [
  ...model.orders.flatMap(({ number, byControl }) => (byControl ? number : [])),
  ...(model.kind === 'invoice' && model.earlierControl ? [model.earlierControl] : []),
];

function haveTheSameParties(a: BusinessDocument, b: BusinessDocument): boolean {
  const [own, theirs] = [partiesOf(a), partiesOf(b)];
  const shared = (side: 'buyer' | 'supplier') =>
    own[side]?.identifiers.some((id) => theirs[side]?.identifiers.includes(id));
  return a.test === b.test && Boolean(shared('buyer') && shared('supplier'));
}

function withNumbers(model: BusinessDocument, known: (control: string) => BusinessDocument[]): BusinessDocument {
  const numberOf = (kind: DocumentKind, control: string) =>
    known(control).findLast((other) => other !== model && other.kind === kind && haveTheSameParties(model, other))
      ?.number;
  const numbered = new Map(
    model.orders.map((order): [string, OrderReference] => {
      const number = order.byControl && numberOf('order', order.number);
      return [order.number, number ? { number } : order];
    }),
  );
  const completed = {
    ...model,
    orders: distinctOrders([...numbered.values()]),
    lines: model.lines.map((line) =>
      line.order?.byControl ? { ...line, order: numbered.get(line.order.number) } : line,
    ),
  };
  const earlier =
    completed.kind === 'invoice' && completed.earlierControl && numberOf('invoice', completed.earlierControl);
  if (!earlier) return completed;
  return completed.purpose === 'cancel'
    ? { ...completed, number: earlier, earlierControl: undefined }
    : { ...completed, invoices: [earlier], earlierControl: undefined };
}

/** Puts numbers in the place of the payloadIDs that the documents cite, of stored documents or of one another. */
export async function withCitedNumbers(
  transaction: Transaction,
  models: BusinessDocument[],
): Promise<BusinessDocument[]> {
  const controls = models.flatMap(payloadsCitedBy);
  if (controls.length === 0) return models;
  const known = new Map(
    [...(await documentsByPayload(transaction, controls))].map(([key, found]) => [
      key,
      found.map(({ model }) => model),
    ]),
  );
  for (const model of models)
    for (const name of [model.number, model.interchange?.control]) known.get(name ?? '')?.push(model);
  const under = (control: string) => known.get(control) ?? [];
  return models.map((model) => (payloadsCitedBy(model).length > 0 ? withNumbers(model, under) : model));
}

/** Shops seldom say that a cart is a test, so one that says nothing is a test if its visit is. */
export async function withVisitModes(
  transaction: Transaction,
  models: BusinessDocument[],
): Promise<BusinessDocument[]> {
  const cookies = models.flatMap((model) => (model.kind === 'cart' && model.modeUnstated ? (model.cookie ?? []) : []));
  if (cookies.length === 0) return models;
  const visits = await transaction.rows<{ cookie?: string; test: boolean }>(VISITS, [cookies]);
  const setups = models.filter((model) => model.kind === 'shop-setup');
  const modes = new Map([...visits, ...setups].map(({ cookie, test }) => [cookie, test]));
  return models.map((model) =>
    model.kind === 'cart' && model.modeUnstated ? { ...model, test: modes.get(model.cookie) ?? false } : model,
  );
}
