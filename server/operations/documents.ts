import { Refusal } from '../auth/refusal';
import { idOf, notFound, operation } from './operation';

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
