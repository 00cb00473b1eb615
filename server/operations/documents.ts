import { Refusal } from '../auth/refusal';
import { may, type Principal } from '../auth/roles';
import { attach } from '../intake/attach';
import { accept, dismiss, type RulingOutcome } from '../intake/rulings';
import { ourIdentifiers } from '../queries/our-side';
import type { Transaction } from '../store/transaction';
import { type Acting, idOf, notFound, operation } from './operation';
import { renewTerms } from './terms';

const RULINGS = { accept, dismiss };
export type Ruling = keyof typeof RULINGS;

export const DISMISSALS = { document: 'dismiss document', file: 'dismiss file', event: 'dismiss held event' };

const about = { permission: 'resolve', reason: ({ reason }: { reason: string }) => reason } as const;

export function rule(
  { transaction, store }: Acting,
  { actorId }: Pick<Principal, 'actorId'>,
  ruling: Ruling,
  documentId: string,
  reason: string,
): Promise<RulingOutcome> {
  return RULINGS[ruling](transaction, store, { documentId, actorId, reason });
}

const ruleOnDocument = (ruling: Ruling, otherwise: string) =>
  operation<{ document: string; reason: string }>(
    { ...about, action: `${ruling} document`, kind: 'document', subject: ({ document }) => document },
    async (services, principal, { document, reason }) => {
      const outcome = await rule(services, principal, ruling, idOf('document', document), reason);
      if (outcome === 'unknown') throw notFound('document', document);
      if (outcome !== 'done') throw new Refusal(409, otherwise);
    },
  );

export const acceptDocument = ruleOnDocument(
  'accept',
  'Only a rejected, conflicting or doubtful document can be accepted.',
);
export const dismissDocument = ruleOnDocument('dismiss', 'Only a held, rejected or refused document can be dismissed.');

export const dismissHeldEvent = operation<{ hold: string; reason: string }>(
  { ...about, action: DISMISSALS.event, kind: 'event', subject: ({ hold }) => hold },
  async ({ store, transaction }, _principal, { hold }) => {
    if (!(await store.dropHeldEvent(transaction, idOf('held event', hold)))) throw notFound('held event', hold);
  },
);

interface AttachInput {
  id: string;
  cycle: string;
  reason: string;
  cites?: string;
  remember?: boolean;
}

const attaching = (kind: 'document' | 'held event') =>
  operation<AttachInput, number[]>(
    {
      ...about,
      action: `attach ${kind}`,
      kind: kind === 'document' ? kind : 'event',
      subject: ({ id }) => id,
      detail: ({ cycle }) => cycle,
      async after(services, { actorId }, aliased) {
        if (aliased.length > 0) await renewTerms(services, actorId, aliased);
      },
    },
    async (services, principal, input) => {
      const { actorId } = principal;
      const reserved = may(principal, 'administer') ? new Set<string>() : await ourIdentifiers(services);
      const ids = { id: idOf(kind, input.id), cycle: idOf('cycle', input.cycle) };
      return attach(services.transaction, services.store, { ...input, ...ids, kind, actorId, reserved });
    },
  );

export const attachDocument = attaching('document');
export const attachHeldEvent = attaching('held event');

const DISMISS_FILES = `update interchange set dismissal = $2
  where id = any($1::uuid[]) and document_count = 0 and dismissal is null returning id`;

/** Gives the ids of those that were unreadable and not dismissed yet. */
export async function dismissFiles(transaction: Transaction, ids: string[], reason: string): Promise<string[]> {
  return (await transaction.query<{ id: string }>(DISMISS_FILES, [ids, reason])).rows.map(({ id }) => id);
}

export const dismissFile = operation<{ file: string; reason: string }>(
  { ...about, action: DISMISSALS.file, kind: 'file', subject: ({ file }) => file },
  async ({ prisma, transaction }, _principal, { file, reason }) => {
    const id = idOf('interchange', file);
    if ((await dismissFiles(transaction, [id], reason)).length > 0) return;
    if ((await prisma.interchange.count({ where: { id } })) === 0) throw notFound('interchange', file);
    throw new Refusal(409, 'Only an unreadable file can be dismissed, and only once.');
  },
);
