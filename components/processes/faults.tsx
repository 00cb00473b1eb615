'use client';

import type { ReactNode } from 'react';
import type { DefinitionFault, Finding } from '@/server/definitions/views';
import { useWords } from '../language';
import { Callout } from '../ui/notice';
import { processWords } from './words';

const MOST_SHOWN = 10;

export function Findings({ findings }: { findings: Finding[] }) {
  const t = useWords(processWords);
  return (
    <ul className="grid gap-1">
      {findings.map(({ line, message }) => (
        <li key={`${line} ${message}`} className="flex gap-3">
          <span className="w-16 shrink-0 font-medium tabular-nums">{t('line', { n: line })}</span>
          <span lang="en" className="min-w-0 wrap-anywhere">
            {message}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** `cure` is offered for a file that is gone. */
export function Faults({ faults, cure }: { faults: DefinitionFault[]; cure?: ReactNode }) {
  const t = useWords(processWords);
  return faults.map(({ file, kind, errors }) => (
    <div key={file} role="status">
      <Callout tone={kind === 'invalid' ? 'error' : 'late'} action={kind === 'missing' && cure}>
        <p className={errors.length > 0 ? 'mb-1 font-medium' : undefined}>{t(kind, { file })}</p>
        {errors.length > 0 && <Findings findings={errors.slice(0, MOST_SHOWN)} />}
      </Callout>
    </div>
  ));
}
