import { failStepAction, finishStepAction, retryStepAction } from '@/app/actions';
import type { CompensationView, StepView } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useFormat, useLanguage, useWords } from '../../language';
import { useMay } from '../../shell/providers';
import { Timestamp } from '../../time/timestamp';
import { ActionDialog } from '../../ui/action-dialog';
import { Badge, TONES, type Tone } from '../../ui/badge';
import { commonWords } from '../common-words';
import { DocumentText } from '../document-text';
import type { PanelProps } from '../panels';
import { DeliveryStatus } from '../written';
import { undoingWords } from './words';

const words = defineWords({
  steps: ['Steps', 'Étapes'],
  pending: ['Not started', 'Non commencée'],
  running: ['Running', 'En cours'],
  done: ['Done', 'Terminée'],
  failed: ['Failed', 'En échec'],
  price: ['at {price}', 'à {price}'],
  more: ['{count, number} more', '{count, number} de plus'],
  retrying: [
    'Its document or command is issued again, with a new deadline.',
    'Son document ou son instruction est réémis, avec une nouvelle échéance.',
  ],
  finish: ['Mark as done', 'Marquer comme terminée'],
  evidence: ['How you know', 'Comment le savez-vous ?'],
  finishing: [
    'It counts as carried out, on your word, and the next step starts at once. This cannot be undone.',
    'Elle est tenue pour exécutée, sur votre parole, et la suivante démarre aussitôt. C’est irréversible.',
  ],
  fail: ['Mark as failed', 'Marquer en échec'],
  failing: [
    'The cancellation stops here and is escalated, until this step is retried or done.',
    'L’annulation s’arrête ici et est escaladée, jusqu’à ce que cette étape soit relancée ou terminée.',
  ],
  preview: ['Preview the {type}', 'Aperçu du {type}'],
  ours: ['Our {type}:', 'Notre {type} :'],
  started: ['Started', 'Démarrée'],
  due: ['due', 'échéance'],
});

const STEP_TONES: Record<StepView['status'], Tone> = {
  pending: 'cancelled',
  running: 'running',
  done: 'done',
  failed: 'error',
};

const FIRST_LINES = 10;

function Lines({ lines }: Pick<StepView, 'lines'>) {
  const [t, format] = [useWords(words), useFormat()];
  const list = (some: StepView['lines']) => (
    <ul className="text-muted">
      {some.map(({ quantity, unit, items, description, price }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step's lines have no id, and never change order
        <li key={index}>
          <span className="text-ink tabular-nums">
            {quantity && format.decimal(quantity)} {unit}
          </span>{' '}
          <span className="reference">{items[0]}</span> {description}{' '}
          {price && t('price', { price: format.money(price) })}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {lines.length > 0 && list(lines.slice(0, FIRST_LINES))}
      {lines.length > FIRST_LINES && (
        <details>
          <summary className="w-fit text-accent marker:text-edge">
            {t('more', { count: lines.length - FIRST_LINES })}
          </summary>
          {list(lines.slice(FIRST_LINES))}
        </details>
      )}
    </>
  );
}

interface StepActionsProps {
  compensation: string;
  number: number;
  step: StepView;
  version: number;
}

function StepActions({ compensation, number, step, version }: StepActionsProps) {
  const [t, common, language] = [useWords(words), useWords(commonWords), useLanguage()];
  const [mayReport, mayRetry] = [useMay('send'), useMay('resolve')];
  const dialog = (label: string, act: typeof failStepAction, consequence: string, asks = common('reason')) => (
    <ActionDialog
      label={label}
      title={common('about', { action: label, name: undoingWords(step.action, language) })}
      asks={asks}
      seen={version}
      action={(reason, _, seen) => act({ compensation, step: number, reason, seen })}
    >
      {consequence}
    </ActionDialog>
  );
  return (
    <div className="mt-1 flex flex-wrap gap-2 empty:hidden">
      {step.status === 'failed' && mayRetry && dialog(common('retry'), retryStepAction, t('retrying'))}
      {mayReport && dialog(t('finish'), finishStepAction, t('finishing'), t('evidence'))}
      {step.status === 'running' && mayReport && dialog(t('fail'), failStepAction, t('failing'))}
    </div>
  );
}

export function Steps({ cycle, compensation }: PanelProps & { compensation: CompensationView }) {
  const [t, format, language] = [useWords(words), useFormat(), useLanguage()];
  const deadline = cycle.next?.deadline;
  const started = compensation.status !== 'awaiting-approval' && compensation.status !== 'refused';
  return (
    <ol aria-label={t('steps')} className="divide-y">
      {compensation.steps.map((step, index) => {
        const { action, status, undoes, amount, currency, lines, since, note, preview } = step;
        const tone = STEP_TONES[status];
        const written = cycle.written.findLast((each) => each.step === `${compensation.id}/${index + 1}`);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its place
          <li key={index} className="flex gap-3 px-4 py-3">
            <span
              className={`flex size-5 shrink-0 items-center justify-center rounded-full text-xs font-medium ${TONES[tone]}`}
            >
              {index + 1}
            </span>
            <div className="grid min-w-0 flex-1 gap-1 wrap-anywhere">
              <div className="flex flex-wrap gap-x-2 gap-y-1">
                <h3 className="font-medium">
                  {undoingWords(action, language)} <span className="reference font-normal text-muted">{undoes}</span>
                </h3>
                {started && <Badge tone={tone}>{t(status)}</Badge>}
                {amount && (
                  <span className="font-semibold tabular-nums sm:ml-auto">{format.money(amount, currency)}</span>
                )}
              </div>
              <Lines lines={lines} />
              {preview && <DocumentText content={preview.content}>{t('preview', { type: preview.type })}</DocumentText>}
              {written && status !== 'done' && (
                <p className="flex flex-wrap gap-x-2">
                  {t('ours', { type: written.type })} <DeliveryStatus written={written} test={cycle.test} />
                </p>
              )}
              {status === 'running' && since && (
                <p className="text-muted">
                  {t('started')} <Timestamp at={since} />
                  {deadline && (
                    <>
                      , {t('due')} <Timestamp at={deadline} />
                    </>
                  )}
                </p>
              )}
              {note && <p className={status === 'failed' ? 'text-error' : 'text-muted'}>{note}</p>}
              {(status === 'running' || status === 'failed') && (
                <StepActions compensation={compensation.id} number={index + 1} step={step} version={cycle.version} />
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
