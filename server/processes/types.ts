import type { z } from 'zod';
import type { Decimal } from '../documents/model';
import type { Behaviour } from '../engine/types';
import type { Phrase } from '../words';
import type { cycleParticulars, lineFigures, totals } from './figures';
import type { Routing } from './routing';
import type { StepWords, Vocabulary } from './vocabulary';

export type LineFigures = z.infer<typeof lineFigures>;
export type Totals = z.infer<typeof totals>;

/** What a process can say of one cycle, beyond its state. */
export interface CycleFigures extends z.infer<typeof cycleParticulars> {
  /** Such as `4 of 10 shipped`. */
  progress: Phrase | null;
  /** As much of it as anyone with a share link may read: no stock, and nothing that an operator wrote. */
  sharedProgress: Phrase | null;
  /** A credit is negative. */
  amount: Decimal | null;
  currency: string | null;
  /** The standard of its documents, which decides how the awaited one is named. */
  standard: string | null;
  nature?: string;
  /** Its state in words, where the cycle's data knows better than the vocabulary. */
  is?: Phrase;
  /** What is awaited and from whom, where the cycle's data knows better than the vocabulary's step. */
  next?: Omit<StepWords, 'label'>;
}

export interface BuiltInProcess<Data = unknown> extends Routing {
  name: string;
  /** Its definition, from the package's root. */
  file: string;
  behaviour: Behaviour<Data>;
  figuresOf(data: Data, state: string): CycleFigures;
  /** The store asks at every event: this spares it the other figures, where they are dear. */
  worthOf?(data: Data): Pick<CycleFigures, 'amount' | 'currency'>;
  /** List it in `vocabularies.ts` too, which the browser reads. */
  vocabulary: Vocabulary;
  /** The reasons of the escalations that ask for an approval. Each is resolved with `approve` or `refuse`. */
  approvals?: string[];
  /** The states that count as a rejection on the partner's scorecard, where that is not every error state. */
  rejections?: string[];
  /** Events that merely file a cycle away. In the reports, they add no time to a back-filled past. */
  filing?: string[];
}
