import { acceptDocumentAction, dismissDocumentAction } from '@/app/actions';
import type { DocumentSummary } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { commonWords } from '../cycles/common-words';
import { useWords } from '../language';
import { ActionDialog } from '../ui/action-dialog';

const words = defineWords({
  accept: ['Accept', 'Accepter'],
  dismiss: ['Dismiss', 'Écarter'],
  despiteErrors: [
    'It is applied as it was read, in spite of its errors. Compare what was read with the raw text first.',
    'Il est appliqué tel qu’il a été lu, malgré ses erreurs. Comparez d’abord cette lecture au texte brut.',
  ],
  instead: [
    'It is applied in place of the document that it conflicts with.',
    'Il est appliqué à la place du document avec lequel il est en conflit.',
  ],
  despiteDoubt: [
    'It is applied as it was read, in spite of the doubt about it.',
    'Il est appliqué tel qu’il a été lu, malgré le doute.',
  ],
  dismissing: [
    'It stops asking for attention, and {held, select, true {what is held of it will not be applied later} other {no correction is awaited}}. A received invoice that cannot go on is rejected for good. The file is kept.',
    'Il ne demande plus d’attention, et {held, select, true {ce qui est en attente ne sera pas appliqué plus tard} other {aucune correction n’est attendue}}. Une facture reçue qui ne peut pas avancer est rejetée définitivement. Le fichier est conservé.',
  ],
});

type Decidable = Pick<DocumentSummary, 'id' | 'original' | 'decisions' | 'version'> & { name: string; status: string };

const ACTIONS = { accept: acceptDocumentAction, dismiss: dismissDocumentAction };

/** Attaching is offered with each waiting part. */
export function Decisions({ id, name, status, original, decisions, version }: Decidable) {
  const [t, common] = [useWords(words), useWords(commonWords)];
  const consequences = {
    accept: t(status === 'rejected' ? 'despiteErrors' : original ? 'instead' : 'despiteDoubt'),
    dismiss: t('dismissing', { held: String(decisions.length > 1) }),
  };
  return (['accept', 'dismiss'] as const)
    .filter((decision) => decisions.includes(decision))
    .map((decision) => (
      <ActionDialog
        key={decision}
        label={t(decision)}
        title={`${t(decision)} ${name}`}
        asks={common('reason')}
        seen={version}
        action={(reason, _, seen) => ACTIONS[decision]({ document: id, reason, seen })}
      >
        {consequences[decision]}
      </ActionDialog>
    ));
}
