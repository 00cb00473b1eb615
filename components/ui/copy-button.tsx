'use client';

import { useEffect, useState } from 'react';
import { useWords } from '../language';
import { Icon } from './icon';
import { uiWords } from './words';

export function CopyButton({ text, label, compact }: { text: string; label: string; compact?: boolean }) {
  const [state, setState] = useState<'copy' | 'copied' | 'refused'>('copy');
  const t = useWords(uiWords);

  useEffect(() => {
    if (state === 'copy') return;
    const timer = setTimeout(() => setState('copy'), 2000);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setState('copied');
    } catch {
      // Browsers have no clipboard for a page on plain HTTP, other than on this machine.
      setState('refused');
    }
  }

  return (
    <button
      type="button"
      onClick={copy}
      title={label}
      aria-label={label}
      className={compact ? 'flex items-center gap-1 rounded p-1 text-xs text-muted hover:text-ink' : 'button'}
    >
      <Icon name={state === 'copied' ? 'check' : 'copy'} />
      <span aria-live="polite" className={compact && state === 'copy' ? 'sr-only' : undefined}>
        {t(state)}
      </span>
    </button>
  );
}
