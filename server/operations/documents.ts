import { Refusal } from '../auth/refusal';
import { may } from '../auth/roles';
import { ourIdentifiers } from '../queries/our-side';
import { idOf, notFound, operation } from './operation';
import { renewTerms } from './terms';

const ruleOnDocument = (ruling: 'accept' | 'dismiss', otherwise: string) =>
  operation<{ document: string; reason: string }>(
    {
      action: `${ruling} document`,
      permission: 'resolve',
      subject: ({ document }) => document,
      reason: ({ reason }) => reason,
    },
    async ({ intake }, { actorId }, { document, reason }) => {
      const outcome = await intake[ruling]({ documentId: idOf('document', document), actorId, reason });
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
  { action: 'dismiss held event', permission: 'resolve', subject: ({ hold }) => hold, reason: ({ reason }) => reason },
  async ({ store }, _principal, { hold }) => {
    if (!(await store.dropHeldEvent(idOf('held event', hold)))) throw notFound('held event', hold);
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
  operation<AttachInput>(
    {
      action: `attach ${kind}`,
      permission: 'resolve',
      subject: ({ id, cycle }) => `${id} to ${cycle}`,
      reason: ({ reason }) => reason,
    },
    async (services, principal, input) => {
      const { actorId } = principal;
      const reserved = may(principal, 'administer') ? new Set<string>() : await ourIdentifiers(services);
      const ids = { id: idOf(kind, input.id), cycle: idOf('cycle', input.cycle) };
      const aliased = await services.intake.attach({ ...input, ...ids, kind, actorId, reserved });
      if (aliased.length > 0) await renewTerms(services, actorId, aliased);
    },
  );

export const attachDocument = attaching('document');
export const attachHeldEvent = attaching('held event');

export const dismissFile = operation<{ file: string; reason: string }>(
  { action: 'dismiss file', permission: 'resolve', subject: ({ file }) => file, reason: ({ reason }) => reason },
  async ({ prisma }, _principal, { file, reason }) => {
    const id = idOf('interchange', file);
    const where = { id, documentCount: 0, dismissal: null };
    if ((await prisma.interchange.updateMany({ where, data: { dismissal: reason } })).count > 0) return;
    if ((await prisma.interchange.count({ where: { id } })) === 0) throw notFound('interchange', file);
    throw new Refusal(409, 'Only an unreadable file can be dismissed, and only once.');
  },
);
