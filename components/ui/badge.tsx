import type { ReactNode } from 'react';
import { Icon, type IconName } from './icon';

/** A cycle's phases are tones too. */
export type Tone = 'running' | 'done' | 'late' | 'error' | 'cancelled' | 'plain';

export const TONES: Record<Tone, string> = {
  running: 'bg-running-soft text-running',
  done: 'bg-done-soft text-done',
  late: 'bg-late-soft text-late',
  error: 'bg-error-soft text-error',
  cancelled: 'bg-sunken text-muted',
  plain: 'text-muted ring-1 ring-edge ring-inset',
};

export function Badge({ tone, icon, children }: { tone: Tone; icon?: IconName; children: ReactNode }) {
  return (
    <span
      className={`inline-flex h-5 items-center gap-1 rounded px-1.5 align-top font-sans text-xs font-medium whitespace-nowrap ${TONES[tone]}`}
    >
      {icon && <Icon name={icon} className="size-3" />}
      {children}
    </span>
  );
}

export function TestBadge({ test }: { test: boolean }) {
  return test && <Badge tone="plain">Test</Badge>;
}
