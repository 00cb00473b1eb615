'use client';

import type { ChangedLine } from '@/server/definitions/views';
import { useWords } from '../language';
import { processWords } from './words';

type Line = Omit<ChangedLine, 'change'> & { change?: ChangedLine['change']; warned?: boolean };

const LOOKS = { added: ['+', 'bg-done-soft'], removed: ['−', 'bg-error-soft'], kept: ['', ''] };

/** Numbered lines of a definition. */
export function Listing({ lines }: { lines: Line[] }) {
  const t = useWords(processWords);
  return (
    <div className="py-2 font-mono text-xs/5">
      {lines.map(({ line, text, change = 'kept', warned }) => {
        const [sign, tint] = LOOKS[change];
        return (
          <div key={`${change} ${line}`} className={`flex pr-4 ${warned ? 'bg-late-soft' : tint}`}>
            <span className="w-10 shrink-0 text-right text-muted select-none">{line}</span>
            <span title={change === 'kept' ? undefined : t(change)} className="w-6 shrink-0 text-center select-none">
              {sign}
            </span>
            <code className={`min-w-0 whitespace-pre-wrap wrap-anywhere ${/^\s*#/.test(text) ? 'text-muted' : ''}`}>
              {text}
            </code>
          </div>
        );
      })}
    </div>
  );
}
