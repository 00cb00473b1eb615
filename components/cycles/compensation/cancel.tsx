import { cancelCycleAction } from '@/app/actions';
import { defineWords, say } from '@/server/words';
import { useLanguage, useWords } from '../../language';
import { useMay } from '../../shell/providers';
import { ActionDialog } from '../../ui/action-dialog';
import { commonWords } from '../common-words';
import { type PanelProps, panelOf } from '../panels';
import { cycleName } from '../words';

const FOR_GOOD = ['This cannot be undone.', 'C’est irréversible.'] as const;

const words = defineWords({
  label: ['Cancel the cycle', 'Annuler le cycle'],
  title: ['Cancel {name}', 'Annuler {name}'],
  planned: [
    'There are things to undo first. This draws up a plan, which a second person must approve. Until then nothing is sent and nothing changes.',
    'Il y a d’abord des opérations à défaire. Un plan est établi, qu’une seconde personne doit approuver. D’ici là, rien n’est envoyé et rien ne change.',
  ],
  atOnce: [
    'It becomes {state} at once, and its documents and history are kept. {notice}',
    'Il passe aussitôt à {state} ; ses documents et son historique sont conservés. {notice}',
  ],
});

export function CancelCycle({ cycle }: PanelProps) {
  const [t, common, language] = [useWords(words), useWords(commonWords), useLanguage()];
  const state = cycle.actions.cancel;
  const { onCancel } = panelOf(cycle);
  return (
    useMay('request') &&
    state && (
      <div className="sm:ml-auto">
        <ActionDialog
          label={t('label')}
          title={t('title', { name: cycleName(cycle) })}
          asks={common('reason')}
          seen={cycle.version}
          action={(reason, _, seen) => cancelCycleAction({ cycle: cycle.id, reason, seen })}
        >
          {state === cycle.state ? t('planned') : t('atOnce', { state, notice: say(onCancel ?? FOR_GOOD, language) })}
        </ActionDialog>
      </div>
    )
  );
}
