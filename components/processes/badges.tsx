'use client';

import type { ProcessSummary } from '@/server/definitions/views';
import { useWords } from '../language';
import { Badge } from '../ui/badge';
import { processWords } from './words';

export function ProcessBadges({ process: { version, origin, warnings } }: { process: ProcessSummary }) {
  const t = useWords(processWords);
  return (
    <>
      <Badge tone="plain">{t('version', { n: version })}</Badge>
      <Badge tone={origin === 'built-in' || origin === 'retired' ? 'plain' : 'running'}>{t(origin)}</Badge>
      {warnings > 0 && (
        <Badge tone="late" icon="alert">
          {t('warningCount', { n: warnings })}
        </Badge>
      )}
    </>
  );
}
