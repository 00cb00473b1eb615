import type { InterchangeSummary } from '@/server/queries/views';
import { counted } from '../format';
import { Badge } from '../ui/badge';

export function FileStatus({ file: { documentCount, dismissal } }: { file: InterchangeSummary }) {
  if (documentCount === null) return <Badge tone="running">Being read</Badge>;
  if (dismissal) return <Badge tone="cancelled">Dismissed</Badge>;
  if (documentCount === 0) return <Badge tone="error">Unreadable</Badge>;
  return <Badge tone="cancelled">{counted(documentCount, 'document')}</Badge>;
}
