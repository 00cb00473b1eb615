'use client';

import { useWords } from '../language';
import { inboxWords } from './words';

export function Reasons({ reasons }: { reasons: string[] }) {
  return (
    <ul aria-label={useWords(inboxWords)('why')} className={reasons.length > 1 ? 'list-disc pl-4' : undefined}>
      {[...new Set(reasons)].map((reason) => (
        <li key={reason} className="wrap-anywhere">
          {reason}
        </li>
      ))}
    </ul>
  );
}
