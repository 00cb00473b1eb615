import { acceptDocumentAction, dismissDocumentAction } from '@/app/actions';
import type { DocumentSummary } from '@/server/queries/views';
import { ActionDialog } from '../ui/action-dialog';
import { documentName } from './words';

/** What accepting would do. A document that only waits for its order cannot be accepted. */
function acceptance({ status, original, candidates, cycles }: DocumentSummary): string | undefined {
  if (status === 'rejected') {
    return 'It is applied as it was read, in spite of its errors. Compare what was read with the raw text first.';
  }
  if (status !== 'held') return undefined;
  if (original) return 'It is applied in place of the document that it conflicts with.';
  const doubted = candidates.some((cycle) => cycles.includes(cycle));
  return doubted ? 'It is applied as it was read, in spite of the doubt about it.' : undefined;
}

function dismissal({ status, answer }: DocumentSummary): string | undefined {
  if (status === 'rejected' || status === 'held') {
    return 'It stops asking for attention and will not be applied later. The file is kept.';
  }
  const refused = status !== 'dismissed' && answer?.verdict.endsWith('rejected');
  return refused ? 'It stops asking for attention, and no correction is awaited. The file is kept.' : undefined;
}

const DECISIONS = [
  { label: 'Accept', consequenceFor: acceptance, decide: acceptDocumentAction },
  { label: 'Dismiss', consequenceFor: dismissal, decide: dismissDocumentAction },
];

export function Decisions({ document }: { document: DocumentSummary }) {
  return DECISIONS.map(({ label, consequenceFor, decide }) => {
    const consequence = consequenceFor(document);
    return (
      consequence && (
        <ActionDialog
          key={label}
          label={label}
          title={`${label} ${documentName(document)}`}
          asks="Reason"
          action={(reason) => decide({ document: document.id, reason })}
        >
          {consequence}
        </ActionDialog>
      )
    );
  });
}
