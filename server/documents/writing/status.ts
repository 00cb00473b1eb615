import type { StatusAmounts, StatusMeaning } from '../model';
import type { Reason } from './reasons';

/** What we say of an invoice. */
export interface Telling {
  meaning: StatusMeaning;
  reasons?: Reason[];
  amounts?: StatusAmounts;
  currency?: string;
  /** The rate of VAT within an amount collected. */
  rate?: string;
}
