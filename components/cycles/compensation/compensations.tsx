import { useState } from 'react';
import { approveCompensationAction, refuseCompensationAction } from '@/app/actions';
import type { CompensationView } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useWords } from '../../language';
import { useMay } from '../../shell/providers';
import { ActionDialog } from '../../ui/action-dialog';
import { Badge, TONES, type Tone } from '../../ui/badge';
import { Section } from '../../ui/layout';
import { commonWords } from '../common-words';
import type { PanelProps } from '../panels';
import { Steps } from './steps';

const words = defineWords({
  'awaiting-approval': ['A cancellation awaits approval', 'Une annulation attend une approbation'],
  running: ['The cancellation is under way', 'L’annulation est en cours'],
  failed: ['A step of the cancellation has failed', 'Une étape de l’annulation a échoué'],
  done: ['Carried out', 'Exécutée'],
  refused: ['Refused', 'Refusée'],
  askedBy: ['Asked for by {name}: “{reason}”', 'Demandée par {name} : « {reason} »'],
  asked: ['Its reason: “{reason}”', 'Motif : « {reason} »'],
  yours: [
    'You asked for this cancellation, so someone else must approve or refuse it.',
    'Vous avez demandé cette annulation : une autre personne doit l’approuver ou la refuser.',
  ],
  mayNot: [
    'An operator or an admin must approve or refuse it.',
    'Un opérateur ou un administrateur doit l’approuver ou la refuser.',
  ],
  changed: [
    'The plan has changed since you opened this page. These are its new steps: read them again.',
    'Le plan a changé depuis l’ouverture de cette page. Voici ses nouvelles étapes : relisez-les.',
  ],
  unsent: ['Nothing is sent before it is approved.', 'Rien n’est envoyé avant l’approbation.'],
  refuse: ['Refuse', 'Refuser'],
  refuseTitle: ['Refuse the cancellation', 'Refuser l’annulation'],
  refusing: [
    'None of these steps is taken and nothing is sent. The cycle goes on as it is.',
    'Aucune de ces étapes n’est exécutée et rien n’est envoyé. Le cycle se poursuit tel quel.',
  ],
  approve: ['Approve', 'Approuver'],
  approveTitle: ['Approve the cancellation', 'Approuver l’annulation'],
  approving: [
    'The plan has {count, plural, one {# step} other {# steps}}. The first is issued at once, and each further one when the one before it is done. This cannot be undone.',
    'Le plan compte {count, plural, one {# étape} other {# étapes}}. La première part aussitôt, et chacune des suivantes quand la précédente est terminée. C’est irréversible.',
  ],
  earlier: ['Earlier cancellations', 'Annulations antérieures'],
  steps: ['{count, plural, one {# step} other {# steps}}', '{count, plural, one {# étape} other {# étapes}}'],
});

const STATUS_TONES: Record<CompensationView['status'], Tone> = {
  'awaiting-approval': 'late',
  running: 'running',
  failed: 'error',
  done: 'done',
  refused: 'cancelled',
};

const isOver = ({ status }: CompensationView) => status === 'done' || status === 'refused';

function Request({ compensation: { requestedBy, reason } }: { compensation: CompensationView }) {
  const t = useWords(words);
  return requestedBy ? t('askedBy', { name: requestedBy, reason }) : t('asked', { reason });
}

function Ruling({ cycle, compensation, viewer }: PanelProps & { compensation: CompensationView; viewer: number }) {
  const { id, plan, requestedById, steps } = compensation;
  const [t, common] = [useWords(words), useWords(commonWords)];
  const mayRule = useMay('resolve');
  const [firstSeen] = useState(plan);
  const bar = requestedById === viewer ? t('yours') : !mayRule && t('mayNot');
  const asking = { asks: common('reason'), seen: cycle.version };
  return (
    <div
      className={`flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-t bg-surface px-4 py-3 ${bar ? '' : 'bottom-0 max-sm:sticky'}`}
    >
      <div className="min-w-0 flex-1 basis-64">
        {plan !== firstSeen && (
          <p role="alert" className="font-medium text-late">
            {t('changed')}
          </p>
        )}
        <p className="text-muted">
          {bar} {t('unsent')}
        </p>
      </div>
      {!bar && (
        // The key closes an open dialog when the plan changes, so that nobody rules on steps that they have not seen.
        <div key={plan} className="flex gap-2 max-sm:w-full max-sm:[&>button]:h-11 max-sm:[&>button]:flex-1">
          <ActionDialog
            {...asking}
            label={t('refuse')}
            title={t('refuseTitle')}
            action={(reason, _, seen) => refuseCompensationAction({ compensation: id, plan, reason, seen })}
          >
            {t('refusing')}
          </ActionDialog>
          <ActionDialog
            {...asking}
            primary
            label={t('approve')}
            title={t('approveTitle')}
            action={(reason, _, seen) => approveCompensationAction({ compensation: id, plan, reason, seen })}
          >
            {t('approving', { count: steps.length })}
          </ActionDialog>
        </div>
      )}
    </div>
  );
}

export function OpenCompensations({ cycle, viewer }: PanelProps & { viewer: number }) {
  const t = useWords(words);
  return cycle.compensations
    .filter((compensation) => !isOver(compensation))
    .map((compensation) => {
      const { id, status } = compensation;
      return (
        <section key={id} aria-label={t(status)} className="card overflow-clip">
          <div className={`px-4 py-2.5 wrap-anywhere ${TONES[STATUS_TONES[status]]}`}>
            <h2 className="font-semibold">{t(status)}</h2>
            <p className="text-ink">
              <Request compensation={compensation} />
            </p>
          </div>
          <Steps cycle={cycle} compensation={compensation} />
          {status === 'awaiting-approval' && <Ruling cycle={cycle} compensation={compensation} viewer={viewer} />}
        </section>
      );
    });
}

export function EarlierCompensations({ cycle }: PanelProps) {
  const t = useWords(words);
  const earlier = cycle.compensations.filter(isOver);
  return (
    earlier.length > 0 && (
      <Section title={t('earlier')}>
        <div className="divide-y">
          {earlier.map((compensation) => (
            <details key={compensation.id}>
              <summary className="px-4 py-2.5 wrap-anywhere marker:text-edge">
                <Badge tone={STATUS_TONES[compensation.status]}>{t(compensation.status)}</Badge>{' '}
                <Request compensation={compensation} />{' '}
                <span className="text-muted">· {t('steps', { count: compensation.steps.length })}</span>
              </summary>
              <Steps cycle={cycle} compensation={compensation} />
            </details>
          ))}
        </div>
      </Section>
    )
  );
}
