import type { Decimal } from '../documents/model';
import type { Behaviour } from '../engine/types';
import type { Routing } from './routing';

export interface LineFigures {
  line: string;
  item: string | null;
  description: string | null;
  unit: string | null;
  price: Decimal | null;
  ordered: Decimal;
  confirmed: Decimal;
  shipped: Decimal;
  received: Decimal;
  invoiced: Decimal;
}

export interface Totals {
  currency: string | null;
  /** Null where the order gives no prices. */
  ordered: Decimal | null;
  /** Net of credit notes, so that invoiced - paid - discount - deducted = balance. */
  invoiced: Decimal;
  /** Already taken off `invoiced`. */
  credited: Decimal;
  paid: Decimal;
  discount: Decimal;
  deducted: Decimal;
  balance: Decimal;
}

/** What a process can say of one cycle, beyond its state. */
export interface CycleFigures {
  /** Such as `4 of 10 shipped`. */
  progress: string | null;
  /** A credit is negative. */
  amount: Decimal | null;
  currency: string | null;
  /** The standard of its documents, which decides how the awaited one is named. */
  standard: string | null;
  /** An order's. */
  lines?: LineFigures[];
  totals?: Totals;
  /** An invoice's: what stands in its way, and the orders that it was held against. */
  findings?: { code: string; message: string }[];
  nature?: string;
  /** What it does by itself to get out of its error state. */
  retry?: string;
  links?: { cycle: string; process: string; key: string; note: string }[];
  /** What could not be compared, or was assumed. */
  remarks: string[];
}

export interface BuiltInProcess<Data = unknown> extends Routing {
  name: string;
  /** Its definition, from the package's root. */
  file: string;
  behaviour: Behaviour<Data>;
  figuresOf(data: Data, state: string): CycleFigures;
  /** The store asks at every event: this spares it the other figures, where they are dear. */
  worthOf?(data: Data): Pick<CycleFigures, 'amount' | 'currency'>;
  describeStep(step: string, standard: string | null): string | undefined;
}
