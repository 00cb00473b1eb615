'use client';

import type { Verdict } from '@/server/documents/model';
import type { DocumentSummary } from '@/server/queries/views';
import { useLanguage } from '../language';
import { Badge } from '../ui/badge';
import { Link } from '../ui/link';
import { STATUS_TONES, termWords, VERDICT_TONES } from './words';

export function DocumentStatus({ status }: Pick<DocumentSummary, 'status'>) {
  return <Badge tone={STATUS_TONES[status]}>{termWords(status, useLanguage())}</Badge>;
}

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  return <Badge tone={VERDICT_TONES[verdict]}>{termWords(verdict, useLanguage())}</Badge>;
}

/** What the document's receiver answered, leading to that answer. */
export function Acknowledgment({ answer }: Pick<DocumentSummary, 'answer'>) {
  return (
    answer && (
      <Link href={`/documents/${answer.document}`}>
        <VerdictBadge verdict={answer.verdict} />
      </Link>
    )
  );
}
