import { present } from '../edi/codes';
import { absolute, negate, sum } from '../edi/numbers';
import type { DocumentOf, Line, Party, Problem, TaxRate } from '../model';
import { INVOICE_BINDING } from '../ubl/binding';
import { UNITS } from './code-lists';
import type { Adjustment, Invoice, InvoiceLine, Place, Tax, Term, TradeParty } from './invoice';
import { placeOfLine } from './plain-invoice';
import { validate } from './validate';

const termAt = (at: Place, text: string | undefined): Term | undefined =>
  text ? { text, where: at.where } : undefined;

/** EDI pads amounts with zeros that are no decimals in the standard's sense. */
const amountAt = (at: Place, amount: string | undefined) => termAt(at, amount?.replace(/(\.\d\d\d*?)0+$/, '$1'));

function partyAt(at: Place, party: Party | undefined): TradeParty | undefined {
  return (
    party && {
      at,
      name: termAt(at, party.name),
      identifiers: party.identifiers.map((text) => ({ value: { text, ...at } })),
      vatIds: present([termAt(at, party.vatId)]),
      address: party.country ? { at, country: termAt(at, party.country) } : undefined,
    }
  );
}

const taxAt = (at: Place, tax: TaxRate | undefined): Tax => ({
  at,
  isVat: true,
  category: termAt(at, tax?.category),
  rate: termAt(at, tax?.rate),
});

/** Recommendation 21's packages take an X in the standard's list. */
function unitCode(unit: string | undefined): string | undefined {
  const candidates = unit === 'CA' ? ['XCS'] : [unit, `X${unit}`];
  return candidates.find((code) => code && UNITS.codes.has(code)) ?? unit;
}

function lineOf(line: Line, index: number): InvoiceLine {
  const at = placeOfLine(line, index);
  return {
    at,
    id: termAt(at, line.number),
    informative: false,
    quantity: termAt(at, line.quantity),
    unit: termAt(at, unitCode(line.unit)),
    amount: amountAt(at, line.amount),
    price: termAt(at, line.price),
    name: termAt(at, line.description),
    taxes: [taxAt(at, line.tax)],
    allowances: [],
    charges: [],
    periods: [],
    priceUnits: [],
    standardIds: [],
    classifications: [],
    attributes: [],
  };
}

/** Totals that the invoice does not state, and that an 810 cannot, are worked out from those that it does. */
function totalsOf({ amounts = {}, lines, prepaid, total }: DocumentOf<'invoice'>, at: Place): Invoice['totals'] {
  const ofLines = amounts.lines ?? sum(present(lines.map(({ amount }) => amount)));
  const net = amounts.net ?? sum([ofLines, amounts.charges ?? '0', negate(amounts.allowances ?? '0')]);
  return {
    at,
    lines: amountAt(at, ofLines),
    allowances: amountAt(at, amounts.allowances),
    charges: amountAt(at, amounts.charges),
    net: amountAt(at, net),
    gross: amountAt(at, amounts.gross ?? sum([net, amounts.tax ?? '0'])),
    prepaid: amountAt(at, prepaid),
    rounding: amountAt(at, amounts.rounding),
    payable: amountAt(at, total),
  };
}

function semanticModelOf(document: DocumentOf<'invoice'>): Invoice {
  const at = { where: "the invoice's header" };
  const summary = { where: "the invoice's summary" };
  const seller = partyAt({ where: 'the supplier' }, document.supplier);
  const buyer = partyAt({ where: 'the buyer' }, document.buyer);
  const adjustments = (allowance: boolean): Adjustment[] =>
    (document.adjustments ?? []).flatMap(({ amount, reason, tax }, index) => {
      if ((amount?.startsWith('-') ?? false) !== allowance) return [];
      const place = { where: `allowance or charge ${index + 1}` };
      return {
        at: place,
        amount: amountAt(place, amount && absolute(amount)),
        reason: termAt(place, reason),
        taxes: [taxAt(place, tax)],
      };
    });
  const breakdowns = (document.taxes ?? []).map((share, index) => {
    const place = { where: `tax ${index + 1} of the summary` };
    const tax = { ...taxAt(place, share), exemptionReason: termAt(place, share.exemption) };
    return { at: place, base: amountAt(place, share.base), amount: amountAt(place, share.amount), tax };
  });
  const vat = amountAt(summary, document.amounts?.tax ?? '0');
  return {
    at,
    binding: INVOICE_BINDING,
    // The caller's choice of rules stands for the claim, and the message's type for the type code.
    specification: termAt(at, 'urn:cen.eu:en16931:2017'),
    typeCode: termAt(at, '380'),
    number: termAt(at, document.number),
    issueDate: termAt(at, document.date),
    test: document.test,
    copy: document.purpose === 'copy',
    currency: termAt(at, document.currency),
    countries: present([seller?.address?.country, buyer?.address?.country]),
    seller,
    buyer,
    allowances: adjustments(true),
    charges: adjustments(false),
    totals: totalsOf(document, summary),
    vatTotals: [{ at: summary, amount: vat, currency: document.currency, parts: breakdowns }],
    breakdowns,
    lines: document.lines.map(lineOf),
    amountCurrencies: [],
    vatPointCodes: [],
    noteSubjects: [],
    despatches: [],
    earlierInvoices: [],
    objectSchemes: [],
    documents: [],
    deliveries: [],
    periods: [],
    payments: [],
    collected: [],
  };
}

/** The document model has no place or date of delivery, so these could never be met. */
const NOT_CHECKED = new Set(['BR-IC-11', 'BR-IC-12']);

/** Holds an 810 or an INVOIC to EN 16931, for a partner whose profile asks for it. */
export function checkEuropeanInvoice(document: DocumentOf<'invoice'>): Problem[] {
  return validate(semanticModelOf(document)).filter(({ code }) => !NOT_CHECKED.has(code));
}
