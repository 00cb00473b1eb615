import type { InterchangeSummary } from '@/server/queries/views';
import { counted } from '../format';
import { Badge } from '../ui/badge';

export function FileStatus({ file: { documentCount } }: { file: InterchangeSummary }) {
  if (documentCount === null) return <Badge tone="running">Being read</Badge>;
  if (documentCount === 0) return <Badge tone="error">Unreadable</Badge>;
  return <Badge tone="cancelled">{counted(documentCount, 'document')}</Badge>;
}
