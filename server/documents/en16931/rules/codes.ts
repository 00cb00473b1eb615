import * as lists from '../code-lists';
import { quote } from '../findings';
import type { Tax, Term } from '../invoice';
import { type Context, partiesOf } from './context';
import { CREDITOR_SCHEME } from './parties';

export function checkCodes({ invoice, report }: Context): void {
  const check = (rule: string, what: string, list: lists.CodeList, term: Term | undefined, code = term?.text) => {
    if (term && !list.codes.has(code ?? ''))
      report(rule, term, `The ${what} is ${quote(term)}, which is not in ${list.name}.`);
  };
  const checkTax = (rule: string, tax: Tax) => {
    check(rule, 'VAT category', lists.VAT_CATEGORIES, tax.category);
    check(
      'BR-CL-22',
      'exemption reason code',
      lists.EXEMPTION_REASONS,
      tax.exemptionCode,
      tax.exemptionCode?.text.toUpperCase(),
    );
  };
  const { binding } = invoice;

  check('BR-CL-01', 'type code (BT-3)', binding.typeCodes, invoice.typeCode);
  for (const code of invoice.amountCurrencies) check('BR-CL-03', "amount's currency", lists.CURRENCIES, code);
  check('BR-CL-04', 'invoice currency (BT-5)', lists.CURRENCIES, invoice.currency);
  check('BR-CL-05', 'VAT accounting currency (BT-6)', lists.CURRENCIES, invoice.vatCurrency);
  for (const code of invoice.vatPointCodes) check('BR-CL-06', 'VAT point code (BT-8)', binding.vatPointCodes, code);
  for (const code of invoice.objectSchemes) check('BR-CL-07', "invoiced object's scheme", lists.OBJECT_SCHEMES, code);
  for (const code of invoice.noteSubjects) check('BR-CL-08', "note's subject (BT-21)", lists.NOTE_SUBJECTS, code);
  for (const country of invoice.countries) check('BR-CL-14', 'country', lists.COUNTRIES, country);
  for (const { means } of invoice.payments) check('BR-CL-16', 'means of payment (BT-81)', lists.PAYMENT_MEANS, means);
  for (const { mimeType } of invoice.documents)
    check('BR-CL-24', "attachment's type", lists.ATTACHMENT_TYPES, mimeType);
  for (const { tax } of invoice.breakdowns) if (tax) checkTax(binding.breakdownCategoryRule, tax);
  for (const { scheme } of invoice.deliveries.flatMap(({ locations }) => locations)) {
    check('BR-CL-26', "delivery location's scheme", lists.IDENTIFIER_SCHEMES, scheme);
  }

  for (const party of partiesOf(invoice)) {
    const isCreditor = party === invoice.seller || party === invoice.payee;
    for (const { scheme } of party.identifiers) {
      if (isCreditor && scheme?.text === CREDITOR_SCHEME) continue;
      check('BR-CL-10', "party identifier's scheme", lists.IDENTIFIER_SCHEMES, scheme);
    }
    check('BR-CL-11', "legal registration's scheme", lists.IDENTIFIER_SCHEMES, party.legalId?.scheme);
    check('BR-CL-25', "electronic address's scheme", lists.ENDPOINT_SCHEMES, party.endpoint?.scheme);
  }

  for (const { allowances, charges } of [invoice, ...invoice.lines]) {
    for (const { reasonCode } of allowances)
      check('BR-CL-19', "allowance's reason code", lists.ALLOWANCE_REASONS, reasonCode);
    for (const { reasonCode } of charges) check('BR-CL-20', "charge's reason code", lists.CHARGE_REASONS, reasonCode);
    for (const { taxes } of [...allowances, ...charges]) for (const tax of taxes) checkTax('BR-CL-17', tax);
  }

  for (const line of invoice.lines) {
    for (const { scheme } of line.classifications) {
      check('BR-CL-13', "item classification's scheme", lists.CLASSIFICATION_SCHEMES, scheme);
    }
    check('BR-CL-15', 'country of origin (BT-159)', lists.COUNTRIES, line.origin);
    for (const tax of line.taxes) checkTax('BR-CL-18', tax);
    for (const { scheme } of line.standardIds) {
      check('BR-CL-21', "standard item identifier's scheme", lists.IDENTIFIER_SCHEMES, scheme);
    }
    for (const unit of [line.unit, ...line.priceUnits]) check('BR-CL-23', 'unit of measure', lists.UNITS, unit);
  }
}
