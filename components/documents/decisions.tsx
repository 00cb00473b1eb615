import { acceptDocumentAction, dismissDocumentAction } from '@/app/actions';
import type { DocumentSummary } from '@/server/queries/views';
import { ActionDialog } from '../ui/action-dialog';

type Decidable = Pick<DocumentSummary, 'id' | 'original' | 'decisions'> & { name: string; status: string };

function acceptance({ status, original }: Decidable): string {
  if (status === 'rejected') {
    return 'It is applied as it was read, in spite of its errors. Compare what was read with the raw text first.';
  }
  return original
    ? 'It is applied in place of the document that it conflicts with.'
    : 'It is applied as it was read, in spite of the doubt about it.';
}

function dismissal({ decisions }: Decidable): string {
  const what = decisions.length > 1 ? 'what is held of it will not be applied later' : 'no correction is awaited';
  return `It stops asking for attention, and ${what}. A received invoice that cannot go on is rejected for good. The file is kept.`;
}

const DECISIONS = [
  { decision: 'accept', label: 'Accept', consequenceFor: acceptance, decide: acceptDocumentAction },
  { decision: 'dismiss', label: 'Dismiss', consequenceFor: dismissal, decide: dismissDocumentAction },
] as const;

/** Attaching is offered with each waiting part. */
export function Decisions(document: Decidable) {
  return DECISIONS.filter(({ decision }) => document.decisions.includes(decision)).map(
    ({ label, consequenceFor, decide }) => (
      <ActionDialog
        key={label}
        label={label}
        title={`${label} ${document.name}`}
        asks="Reason"
        action={(reason) => decide({ document: document.id, reason })}
      >
        {consequenceFor(document)}
      </ActionDialog>
    ),
  );
}
