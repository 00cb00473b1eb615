import type { Report } from '../findings';
import type { Invoice, InvoiceLine, TradeParty } from '../invoice';
import type { Profile } from '../profiles';

export interface Context {
  invoice: Invoice;
  profile: Profile;
  /** The lines that count towards the totals. */
  billedLines: InvoiceLine[];
  report: Report;
}

export const partiesOf = ({ seller, buyer, payee, taxRepresentative }: Invoice): TradeParty[] =>
  [seller, buyer, payee, taxRepresentative].filter((party) => party !== undefined);
