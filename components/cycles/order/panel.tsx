import { closeShortAction, waiveStepAction } from '@/app/actions';
import { stepOf } from '@/server/processes/vocabularies';
import { defineWords, say } from '@/server/words';
import { useLanguage, useWords } from '../../language';
import { useMay } from '../../shell/providers';
import { ActionDialog } from '../../ui/action-dialog';
import { commonWords } from '../common-words';
import type { Panel, PanelProps } from '../panels';
import { cycleName, cycleProgress } from '../words';

const words = defineWords({
  waive: ['Waive the step', 'Lever l’étape'],
  waiveTitle: ['Go on without {step}', 'Continuer sans {step}'],
  waiving: [
    'It is no longer awaited or chased, and the order becomes {state}. This cannot be undone, and the partner is not told.',
    'Cette étape n’est plus attendue ni relancée, et la commande passe à {state}. C’est irréversible, et le partenaire n’en est pas informé.',
  ],
  close: ['Close short', 'Solder le reliquat'],
  closeTitle: ['Close {name} short', 'Solder le reliquat de {name}'],
  closing: [
    'What has been shipped is all that will come ({progress}). The order becomes {state}, and only those goods are to be invoiced and paid. This cannot be undone, and the partner is not told.',
    'Rien ne suivra ce qui a été expédié ({progress}). La commande passe à {state}, et seules ces marchandises sont à facturer et à payer. C’est irréversible, et le partenaire n’en est pas informé.',
  ],
});

function Actions({ cycle }: PanelProps) {
  const [t, common, language] = [useWords(words), useWords(commonWords), useLanguage()];
  const { id, actions, next, version } = cycle;
  if (!useMay('resolve') || !next) return null;
  const step = stepOf(cycle.process, next.step);
  return (
    <>
      {actions.waive && (
        <ActionDialog
          label={t('waive')}
          title={t('waiveTitle', { step: step ? say(step.what, language) : next.step })}
          asks={common('reason')}
          seen={version}
          action={(reason, _, seen) => waiveStepAction({ cycle: id, reason, seen })}
        >
          {t('waiving', { state: actions.waive })}
        </ActionDialog>
      )}
      {actions['close-short'] && (
        <ActionDialog
          label={t('close')}
          title={t('closeTitle', { name: cycleName(cycle) })}
          asks={common('reason')}
          seen={version}
          action={(reason, _, seen) => closeShortAction({ cycle: id, reason, seen })}
        >
          {t('closing', { progress: cycleProgress(cycle, language) ?? '', state: actions['close-short'] })}
        </ActionDialog>
      )}
    </>
  );
}

export const orderPanel: Panel = {
  Actions,
  onCancel: [
    'If the order went out and still stands, a cancellation is written for the partner. This cannot be undone.',
    'Si la commande est partie et tient toujours, une annulation est rédigée pour le partenaire. C’est irréversible.',
  ],
  events: {
    'set terms': ['Partner’s terms applied', 'Conditions du partenaire appliquées'],
    'link origin': ['Linked to its origin', 'Liée à son origine'],
    'invoice collected': ['Collection reported by its invoice', 'Encaissement signalé par sa facture'],
    'waive step': ['Step waived', 'Étape levée'],
    'close short': ['Closed short', 'Reliquat soldé'],
    'void invoice': ['Whether an invoice counts was revised', 'Prise en compte d’une facture révisée'],
    'forgo resend': ['Not issued again', 'Pas de réémission'],
    'document sent': ['Issued again with its file', 'Réémise avec son fichier'],
    'send 850': ['Order sent', 'Commande envoyée'],
    'send 860': ['Order changed', 'Commande modifiée'],
    'receive 997': ['Acknowledged', 'Accusé de réception'],
    'receive 865': ['Change answered', 'Réponse à la modification'],
    'send 861': ['Goods received', 'Marchandises reçues'],
    'send 180': ['Goods returned', 'Marchandises retournées'],
    'receive 812': ['Adjustment', 'Ajustement'],
  },
  rulings: {
    deduction: {
      matter: ['the deduction', 'la déduction'],
      accept: [
        'The amount is given up and no longer counts as owed. It never counts as paid.',
        'Le montant est abandonné et n’est plus dû. Il ne compte jamais comme payé.',
      ],
      dispute: [
        'The amount counts as owed until it is paid or credited.',
        'Le montant reste dû jusqu’à son paiement ou à un avoir.',
      ],
    },
    'supplier-change': {
      matter: ['the supplier’s change', 'la modification du fournisseur'],
      accept: [
        'The order goes on with the supplier’s quantities and prices, and its invoices are held to those.',
        'La commande se poursuit aux quantités et aux prix du fournisseur, qui servent à contrôler ses factures.',
      ],
      dispute: [
        'Your own quantities, prices and dates stand. Nothing is sent: tell the supplier yourself.',
        'Vos quantités, prix et dates sont maintenus. Rien n’est envoyé : prévenez vous-même le fournisseur.',
      ],
    },
  },
};
