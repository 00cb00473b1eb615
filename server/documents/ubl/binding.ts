import type { Binding } from '../en16931/binding';
import { CREDIT_NOTE_TYPES, codeList, INVOICE_TYPES } from '../en16931/code-lists';

export const INVOICE_BINDING: Binding = {
  typeCodes: INVOICE_TYPES,
  vatPointCodes: codeList('UNTDID 2005 (3, 35 or 432)', '3 35 432'),
  roughCategories: ['S', 'L', 'M'],
  usedCategories: ['S', 'L', 'M'],
  wholeUnitOfSlack: false,
  breakdownCategoryRule: 'BR-CL-17',
  vatTotalOptional: false,
  countryWithoutAddress: false,
  fullCardNumber: 'warning',
  marksOf: (party) => [[party.tradingName], party.identifiers.map(({ value }) => value)],
};

export const CREDIT_NOTE_BINDING: Binding = { ...INVOICE_BINDING, typeCodes: CREDIT_NOTE_TYPES };
