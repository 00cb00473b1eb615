// Whether a document is new, a duplicate, a conflict or unfit, before it goes near a cycle.

import type { BusinessDocument, Problem } from '../documents/model';
import { builtInProcesses } from '../processes';
import { timeOrderedId } from '../store/ids';
import { insertReferences, type Reference } from '../store/references';
import { rowSet } from '../store/row-set';
import type { Transaction } from '../store/transaction';
import { mapInTurns } from '../store/turns';
import { type Ends, endsOf } from './direction';
import {
  controlKey,
  identityOf,
  insertDocuments,
  isAnswer,
  isRevision,
  nameOf,
  type StoredDocument,
} from './documents';
import { type Intents, intentsOf } from './errands';

export interface Candidate {
  interchangeId: string;
  position: number;
  receivedAt: number;
  inbound: boolean;
  model: BusinessDocument;
}

export interface Admitted extends StoredDocument, Ends {
  /** Where it is applied: what it asks of the processes, if it replaces nothing and is attached to nothing. */
  intents: Intents;
  /** The earlier versions whose place it takes, and whether their receiver had rejected them. */
  replaces: { id: string; refused: boolean }[];
}

interface Namesake {
  id: string;
  identity: string;
  digest: string;
  status: StoredDocument['status'];
  revision: boolean;
  refused: boolean;
  voided: boolean;
}

const NAMESAKES = {
  name: 'namesakes',
  text: `select id, replace(identity::text, '-', '') as identity, digest, status, revision,
      coalesce(answer_verdict = 'rejected', false) as refused, voided
    from document where identity = any($1::uuid[]) and status in ('applied', 'held', 'ignored')`,
};

interface Envelope {
  control: string;
  mailboxes: string;
  interchangeId: string;
}

const ENVELOPES = rowSet<Envelope>({
  control: ['text', ({ control }) => control],
  mailboxes: ['text', ({ mailboxes }) => mailboxes],
  interchange_id: ['uuid', ({ interchangeId }) => interchangeId],
});
// Only the first use counts, or each slice of a large file would read through all the slices before it.
// With `=` for the range, the planner may walk the whole primary key for its order.
const REUSED_CONTROLS = {
  name: 'reused controls',
  text: `select control || ' ' || mailboxes as key from (${ENVELOPES.select}) as envelope,
    lateral (select interchange_id from document
      where interchange_control between (control collate "C") and (control collate "C")
        and document.mailboxes = envelope.mailboxes
      order by interchange_control, id limit 1) as first
    where first.interchange_id <> envelope.interchange_id`,
};

const whyIgnored = (model: BusinessDocument): string =>
  builtInProcesses.map((process) => process.whyIgnored?.(model)).find(Boolean) ??
  `No process follows this ${model.type}`;

type Ruling = Pick<Admitted, 'status' | 'reason' | 'originalId' | 'replaces' | 'intents'>;

function rule({ model, inbound }: Candidate, namesakes: Namesake[]): Ruling {
  const ruling = (status: Ruling['status'], reason: string, originalId: string | null = null): Ruling => ({
    status,
    reason,
    originalId,
    replaces: [],
    intents: [],
  });
  const errors = model.problems.filter(({ severity }) => severity === 'error');
  if (errors[0]) {
    const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : '';
    return ruling('rejected', `${errors[0].where}: ${errors[0].message}${more}`);
  }
  // An acknowledgment may well read like an earlier one, and answer a later document under the same control number.
  const standing = isAnswer(model) && model.standard !== 'cxml' ? [] : namesakes.filter(({ refused }) => !refused);
  const twin = standing.find(({ digest }) => digest === model.digest);
  if (twin) return ruling('duplicate', `${nameOf(model)} arrived before, with the same content`, twin.id);
  const intents = intentsOf(model, { inbound });
  if (intents.length === 0 && !isAnswer(model)) return ruling('ignored', whyIgnored(model));

  const rival = standing.findLast(({ status, revision, voided }) => status === 'applied' && !revision && !voided);
  if (rival && !isRevision(model)) {
    return ruling(
      'held',
      `${nameOf(model)} conflicts with an earlier one: the same number, with other content`,
      rival.id,
    );
  }
  const earlier = isAnswer(model) ? [] : namesakes.filter(({ status }) => status === 'applied');
  const replaces = earlier
    .map(({ id, refused, voided }) => ({ id, refused: refused || voided }))
    .filter(({ refused }) => refused || isRevision(model));
  return { status: 'applied', reason: null, originalId: null, replaces, intents };
}

function reusedControl({ interchange }: BusinessDocument): Problem {
  const message = `Control number ${interchange?.control} was used before between these parties`;
  return { severity: 'warning', code: 'control-number-reused', message, where: 'the envelope' };
}

export function referencesOf({ id, model, status }: StoredDocument): Reference[] {
  if (status === 'duplicate') return [];
  const cited = [
    ...model.orders.map(({ number }) => number),
    ...('invoices' in model ? model.invoices : []),
    ...(model.kind === 'remittance' ? model.settlements.flatMap(({ invoice }) => invoice ?? []) : []),
    ...(model.kind === 'invoice-status' ? model.statuses.flatMap(({ invoice }) => invoice ?? []) : []),
    ...(model.kind === 'advice' ? model.advices.flatMap(({ number }) => number ?? []) : []),
  ];
  const texts = new Set([model.number ?? [], cited].flat());
  return [...texts].map((text) => ({ text, role: text === model.number ? 'number' : 'cited', documentId: id }));
}

/** Rules on the documents in order. The router stores them. */
export async function admit(transaction: Transaction, candidates: Candidate[]): Promise<Admitted[]> {
  const described = candidates.map((candidate) => {
    const ends = endsOf(candidate.model);
    const control = controlKey(candidate.model.interchange?.control);
    const envelope =
      control && ends.mailboxes
        ? { control, mailboxes: ends.mailboxes, interchangeId: candidate.interchangeId }
        : undefined;
    const envelopeKey = `${control} ${ends.mailboxes}`;
    return { candidate, ends, envelope, envelopeKey, identity: identityOf(candidate.model) };
  });
  const envelopes = new Map<string, Envelope>();
  for (const { envelope, envelopeKey } of described) {
    if (envelope && !envelopes.has(envelopeKey)) envelopes.set(envelopeKey, envelope);
  }
  const [known, reused] = await Promise.all([
    transaction.rows<Namesake>(NAMESAKES, [described.map(({ identity }) => identity)]),
    transaction.rows<{ key: string }>(REUSED_CONTROLS, ENVELOPES.values([...envelopes.values()])),
  ]);
  const reusedKeys = new Set(reused.map(({ key }) => key));
  const namesakes = new Map<string, Namesake[]>();
  const remember = (namesake: Namesake) =>
    namesakes.set(namesake.identity, [...(namesakes.get(namesake.identity) ?? []), namesake]);
  for (const namesake of known.sort((a, b) => (a.id < b.id ? -1 : 1))) remember(namesake);

  return mapInTurns(described, ({ candidate, ends, envelope, envelopeKey, identity }): Admitted => {
    let { model } = candidate;
    const id = timeOrderedId();
    const { status, reason, originalId, replaces, intents } = rule(candidate, namesakes.get(identity) ?? []);
    if (status !== 'duplicate' && status !== 'rejected') {
      remember({
        id,
        identity,
        digest: model.digest,
        status,
        revision: isRevision(model),
        refused: false,
        voided: false,
      });
    }
    const first = envelopes.get(envelopeKey);
    if (
      envelope &&
      status !== 'duplicate' &&
      (reusedKeys.has(envelopeKey) || first?.interchangeId !== envelope.interchangeId)
    ) {
      model = { ...model, problems: [...model.problems, reusedControl(model)] };
    }
    const { interchangeId, position, receivedAt, inbound } = candidate;
    const { sender, receiver, mailboxes } = ends;
    return {
      id,
      identity,
      interchangeId,
      position,
      receivedAt,
      inbound,
      model,
      sender,
      receiver,
      mailboxes,
      status,
      reason,
      originalId,
      replaces,
      intents,
      answers: [],
    };
  });
}

/** Stores documents that we wrote ourselves, which need no ruling, and gives their ids. */
export function keepOwn(transaction: Transaction, candidates: (Candidate | undefined)[]): (string | undefined)[] {
  const ruling = { status: 'applied' as const, reason: null, originalId: null, answers: [] };
  const documents = candidates.map(
    (candidate) =>
      candidate && {
        ...candidate,
        ...endsOf(candidate.model),
        ...ruling,
        id: timeOrderedId(),
        identity: identityOf(candidate.model),
      },
  );
  const kept = documents.filter((document) => document !== undefined);
  insertDocuments(transaction, kept);
  insertReferences(transaction, kept.flatMap(referencesOf));
  return documents.map((document) => document?.id);
}
