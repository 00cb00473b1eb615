import { failStepAction, finishStepAction, retryStepAction } from '@/app/actions';
import type { CompensationView, CycleDetail, StepView } from '@/server/queries/views';
import { formatCount, formatDecimal, formatMoney } from '../../format';
import { useMay } from '../../shell/providers';
import { Timestamp } from '../../time/timestamp';
import { ActionDialog } from '../../ui/action-dialog';
import { Badge, TONES, type Tone } from '../../ui/badge';
import { DocumentText } from '../document-text';
import { DeliveryStatus } from '../written';
import { undoingWords } from './words';

const STATUSES: Record<StepView['status'], [words: string, tone: Tone]> = {
  pending: ['Not started', 'cancelled'],
  running: ['Running', 'running'],
  done: ['Done', 'done'],
  failed: ['Failed', 'error'],
};

const FIRST_LINES = 10;

function Lines({ lines }: Pick<StepView, 'lines'>) {
  const list = (some: StepView['lines']) => (
    <ul className="text-muted">
      {some.map(({ quantity, unit, items, description, price }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step's lines have no id, and never change order
        <li key={index}>
          <span className="text-ink tabular-nums">
            {quantity && formatDecimal(quantity)} {unit}
          </span>{' '}
          <span className="reference">{items[0]}</span> {description} {price && `at ${formatMoney(price)}`}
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
            {formatCount(lines.length - FIRST_LINES)} more
          </summary>
          {list(lines.slice(FIRST_LINES))}
        </details>
      )}
    </>
  );
}

function StepActions({ compensation, number, step }: { compensation: string; number: number; step: StepView }) {
  const [mayReport, mayRetry] = [useMay('send'), useMay('resolve')];
  const name = undoingWords(step.action);
  const about = (reason: string) => ({ compensation, step: number, reason });
  return (
    <div className="mt-1 flex flex-wrap gap-2 empty:hidden">
      {step.status === 'failed' && mayRetry && (
        <ActionDialog
          label="Retry"
          title={`Retry: ${name}`}
          asks="Reason"
          action={(why) => retryStepAction(about(why))}
        >
          Its document or command is issued again, with a new deadline.
        </ActionDialog>
      )}
      {mayReport && (
        <ActionDialog
          label="Mark as done"
          title={`Done: ${name}`}
          asks="How you know"
          action={(why) => finishStepAction(about(why))}
        >
          It counts as carried out, on your word, and the next step starts at once. This cannot be undone.
        </ActionDialog>
      )}
      {step.status === 'running' && mayReport && (
        <ActionDialog
          label="Mark as failed"
          title={`Failed: ${name}`}
          asks="Reason"
          action={(why) => failStepAction(about(why))}
        >
          The cancellation stops here and is escalated, until this step is retried or done.
        </ActionDialog>
      )}
    </div>
  );
}

export function Steps({ cycle, compensation }: { cycle: CycleDetail; compensation: CompensationView }) {
  const deadline = cycle.next?.deadline;
  const started = compensation.status !== 'awaiting-approval' && compensation.status !== 'refused';
  return (
    <ol aria-label="Steps" className="divide-y">
      {compensation.steps.map((step, index) => {
        const { action, status, undoes, amount, currency, lines, since, note, preview } = step;
        const [words, tone] = STATUSES[status];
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
                  {undoingWords(action)} <span className="reference font-normal text-muted">{undoes}</span>
                </h3>
                {started && <Badge tone={tone}>{words}</Badge>}
                {amount && (
                  <span className="font-semibold tabular-nums sm:ml-auto">{formatMoney(amount, currency)}</span>
                )}
              </div>
              <Lines lines={lines} />
              {preview && <DocumentText content={preview.content}>Preview the {preview.type}</DocumentText>}
              {written && status !== 'done' && (
                <p className="flex flex-wrap gap-x-2">
                  Our {written.type}: <DeliveryStatus written={written} test={cycle.test} />
                </p>
              )}
              {status === 'running' && since && (
                <p className="text-muted">
                  Started <Timestamp at={since} />
                  {deadline && (
                    <>
                      , due <Timestamp at={deadline} />
                    </>
                  )}
                </p>
              )}
              {note && <p className={status === 'failed' ? 'text-error' : 'text-muted'}>{note}</p>}
              {(status === 'running' || status === 'failed') && (
                <StepActions compensation={compensation.id} number={index + 1} step={step} />
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
