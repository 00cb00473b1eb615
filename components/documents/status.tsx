import type { DocumentSummary } from '@/server/queries/views';
import { sentenceCase } from '../format';
import { Badge } from '../ui/badge';
import { Link } from '../ui/link';
import { STATUS_TONES, VERDICT_TONES } from './words';

export function DocumentStatus({ status }: Pick<DocumentSummary, 'status'>) {
  return <Badge tone={STATUS_TONES[status]}>{sentenceCase(status)}</Badge>;
}

/** What the document's receiver answered, leading to that answer. */
export function Acknowledgment({ answer }: Pick<DocumentSummary, 'answer'>) {
  return (
    answer && (
      <Link href={`/documents/${answer.document}`}>
        <Badge tone={VERDICT_TONES[answer.verdict]}>{sentenceCase(answer.verdict)}</Badge>
      </Link>
    )
  );
}
