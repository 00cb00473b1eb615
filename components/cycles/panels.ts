import type { ComponentType } from 'react';
import type { CyclePage } from '@/server/queries/cycle-page';
import type { Phrase } from '@/server/words';
import { ctcPanel } from '../ctc/panel';
import { visitPanel } from '../punchout/panel';
import { stockPanel } from '../stock/panel';
import { invoicePanel } from './invoice/panel';
import { orderPanel } from './order/panel';

export interface PanelProps {
  /** Its `details` are the process's own, as `figuresOf` gave them. */
  cycle: CyclePage;
}

/** What one process adds to the cycle page. Each part is a client component, and may render nothing. */
export interface Panel {
  /** Buttons, after those that every cycle has. */
  Actions?: ComponentType<PanelProps>;
  /** What needs a person, under the diagram. */
  Alert?: ComponentType<PanelProps>;
  /** Sections between the diagram and the timeline. */
  Body?: ComponentType<PanelProps>;
  /** A section beside the timeline. */
  Aside?: ComponentType<PanelProps>;
  /** How the timeline names its events. Others keep their own names. */
  events?: Record<string, Phrase>;
  /** The reasons of the escalations that its `Alert` tells of. */
  alertsOf?: string[];
  /** The escalations that are accepted or disputed, and what each choice does. */
  rulings?: Record<string, { matter: Phrase; accept: Phrase; dispute: Phrase }>;
  /** What a cancellation that needs no approval sends. */
  onCancel?: Phrase;
}

export const PANELS = new Map<string, Panel>([
  // One line a process.
  ['ctc-invoice', ctcPanel],
  ['punchout', visitPanel],
  ['inbound-invoice', invoicePanel],
  ['purchase-order', orderPanel],
  ['vmi', stockPanel],
]);

export const panelOf = ({ process }: { process: string }): Panel => PANELS.get(process) ?? {};
