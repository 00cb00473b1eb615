import type { CodeList } from './code-lists';
import type { Term, TradeParty } from './invoice';

/** Where CEN's artefacts read one rule differently for UBL and for CII. Senders test against them, so we follow. */
export interface Binding {
  typeCodes: CodeList;
  vatPointCodes: CodeList;
  /** VAT categories whose taxable amount may be off by less than one unit of currency. */
  roughCategories: string[];
  /** VAT categories that may not have a breakdown unless something is invoiced under them. */
  usedCategories: string[];
  /** BR-CO-17 lets a VAT amount be off by a whole unit of currency, and not only by less. */
  wholeUnitOfSlack: boolean;
  breakdownCategoryRule: 'BR-CL-17' | 'BR-CL-18';
  /** An invoice without VAT may leave its VAT total out. */
  vatTotalOptional: boolean;
  /** A missing address also counts as a missing country. */
  countryWithoutAddress: boolean;
  fullCardNumber: 'error' | 'warning';
  /** What a payee may not share with the seller, kind by kind. */
  marksOf(party: TradeParty): (Term | undefined)[][];
}
