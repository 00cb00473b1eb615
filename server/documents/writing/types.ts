import type {
  BusinessDocument,
  Day,
  Decimal,
  DocumentOf,
  Line,
  OrderReference,
  StatusAmounts,
  StatusMeaning,
} from '../model';
import type { Reason } from './reasons';

/** A document of the conversation, whose standard, version, delimiters, parties and test flag ours takes over. */
export type Precedent = Pick<
  BusinessDocument,
  | 'standard'
  | 'type'
  | 'interchange'
  | 'group'
  | 'control'
  | 'version'
  | 'test'
  | 'number'
  | 'date'
  | 'buyer'
  | 'supplier'
  | 'problems'
> &
  Partial<Pick<DocumentOf<'invoice'>, 'nature'>>;

export interface Stamp {
  /** The next of our control numbers for this partner, from 1. It serves interchange and group alike. */
  control: number;
  /** When it is written, in milliseconds since the epoch. */
  now: number;
}

export interface Written {
  /** Such as `997`, `APERAK` or `ApplicationResponse`. */
  type: string;
  content: string;
  /** The encoding in which `content` is to be sent, by its iconv-lite name. */
  charset: string;
}

/** An order that we make ourselves. */
export interface NewOrder {
  /** Which party we are. */
  side: 'buyer' | 'supplier';
  number: string;
  shipTo: string;
  currency?: string;
  lines: Line[];
}

/** What a status says of an invoice. */
export interface Telling {
  meaning: StatusMeaning;
  reasons?: Reason[];
  amounts?: StatusAmounts;
  currency?: string;
  /** The rate of VAT within an amount collected. */
  rate?: Decimal;
}

/** How much of one line is undone. */
export type Share = Pick<Line, 'orderLine' | 'items' | 'itemTypes' | 'description' | 'quantity' | 'unit' | 'price'>;

/** What undoes a step of an order. `lines` and `amount` are this order's share alone. */
export interface Undoing {
  action: 'cancel-order' | 'return-goods' | 'cancel-invoice';
  /** Which party we are. */
  side: 'buyer' | 'supplier';
  /** The number of the document to write. */
  number: string;
  reason: string;
  order: OrderReference & { date?: Day };
  /** The shipment or the invoice that is undone. */
  undoes?: { number: string; date?: Day };
  lines: Share[];
  amount?: Decimal;
  currency?: string;
  /** The order's changes so far, plus one. */
  sequence: number;
}

/** An undoing with all that its document needs. */
export interface Reversal extends Undoing {
  precedent: Precedent;
  /** The day of writing. */
  today: Day;
  /** A cancellation leaves nothing of the order. */
  whole: boolean;
}
