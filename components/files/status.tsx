'use client';

import type { InterchangeSummary } from '@/server/queries/views';
import { useWords } from '../language';
import { Badge } from '../ui/badge';
import { fileWords } from './words';

export function FileStatus({ file: { documentCount, dismissal } }: { file: InterchangeSummary }) {
  const t = useWords(fileWords);
  if (documentCount === null) return <Badge tone="running">{t('reading')}</Badge>;
  if (dismissal) return <Badge tone="cancelled">{t('dismissed')}</Badge>;
  if (documentCount === 0) return <Badge tone="error">{t('unreadable')}</Badge>;
  return <Badge tone="cancelled">{t('documents', { count: documentCount })}</Badge>;
}
