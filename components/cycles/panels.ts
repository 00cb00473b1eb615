import type { ComponentType } from 'react';
import type { CycleDetail } from '@/server/queries/views';
import type { Phrase } from '@/server/words';

export interface PanelProps {
  /** Its `details` are the process's own, as `figuresOf` gave them. */
  cycle: CycleDetail;
}

/** What one process adds to the cycle page. Each part is a client component, and may render nothing. */
export interface Panel {
  /** Buttons beside the title. */
  Actions?: ComponentType<PanelProps>;
  /** What needs a person, above the answer. */
  Alert?: ComponentType<PanelProps>;
  /** Sections between the diagram and the timeline. */
  Body?: ComponentType<PanelProps>;
  /** How the timeline names its events. Others keep their own names. */
  events?: Record<string, Phrase>;
}

export const PANELS = new Map<string, Panel>([
  // One line a process.
]);
