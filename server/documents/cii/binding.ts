import type { Binding } from '../en16931/binding';
import { CREDIT_NOTE_TYPES, codeList, INVOICE_TYPES } from '../en16931/code-lists';

export const CII_BINDING: Binding = {
  typeCodes: {
    name: 'the invoice and credit note types of UNTDID 1001',
    codes: new Set([...INVOICE_TYPES.codes, ...CREDIT_NOTE_TYPES.codes]),
  },
  vatPointCodes: codeList('UNTDID 2475 (5, 29 or 72)', '5 29 72'),
  roughCategories: ['Z', 'E', 'AE', 'K', 'G', 'L', 'M'],
  usedCategories: ['Z', 'E', 'AE', 'K', 'G', 'O'],
  wholeUnitOfSlack: true,
  breakdownCategoryRule: 'BR-CL-18',
  vatTotalOptional: true,
  countryWithoutAddress: true,
  fullCardNumber: 'error',
  marksOf: (party) => [
    [party.name],
    party.identifiers.filter(({ scheme }) => !scheme).map(({ value }) => value),
    [party.legalId?.value],
  ],
};
