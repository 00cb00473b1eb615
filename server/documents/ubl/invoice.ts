import type { Invoice, PaymentInstruction, Term, Totals, VatBreakdown, VatTotal } from '../en16931/invoice';
import { booleanOf, type XmlElement, XmlValue } from '../xml/element';
import { accountOf, cardOf, each, identifierOf, optional } from '../xml/mapping';
import { CREDIT_NOTE_BINDING, INVOICE_BINDING } from './binding';
import { readAdjustments, readLine, readPeriod, readTax } from './lines';
import { readAddress, readParty } from './parties';

export const isInvoicedObject = (reference: XmlElement) => reference.find('cbc:DocumentTypeCode')?.text === '130';

const readPayment = (at: XmlElement): PaymentInstruction => ({
  at,
  means: at.find('cbc:PaymentMeansCode'),
  accounts: each(at, 'cac:PayeeFinancialAccount', (account) => accountOf(account, ['cbc:ID'])),
  cards: each(at, 'cac:CardAccount/cbc:PrimaryAccountNumberID', cardOf),
});

const readBreakdown = (at: XmlElement): VatBreakdown => ({
  at,
  base: at.find('cbc:TaxableAmount'),
  amount: at.find('cbc:TaxAmount'),
  tax: optional(at, 'cac:TaxCategory', readTax),
});

function readVatTotal(at: XmlElement): VatTotal {
  const amount = at.find('cbc:TaxAmount');
  const parts = each(at, 'cac:TaxSubtotal', readBreakdown);
  return { at, amount, currency: amount?.attribute('currencyID')?.text, parts: parts.length > 0 ? parts : undefined };
}

const readTotals = (at: XmlElement): Totals => ({
  at,
  lines: at.find('cbc:LineExtensionAmount'),
  allowances: at.find('cbc:AllowanceTotalAmount'),
  charges: at.find('cbc:ChargeTotalAmount'),
  net: at.find('cbc:TaxExclusiveAmount'),
  gross: at.find('cbc:TaxInclusiveAmount'),
  prepaid: at.find('cbc:PrepaidAmount'),
  rounding: at.find('cbc:PayableRoundingAmount'),
  payable: at.find('cbc:PayableAmount'),
});

/** UBL has no element for a note's subject, which goes between two hashes: `#AAI#Closed in August`. */
function noteSubject(note: XmlElement): Term[] {
  const code = /^[^#]*#([^#\s]{3})#/.exec(note.text)?.[1];
  return code ? [new XmlValue(code, note)] : [];
}

/** Maps an Invoice or a CreditNote. */
export function readUbl(root: XmlElement): Invoice {
  const elements = root.descendants();
  const lines = [...root.findAll('cac:InvoiceLine'), ...root.findAll('cac:CreditNoteLine')];
  const documents = root.findAll('cac:AdditionalDocumentReference');
  const vatCurrency = root.find('cbc:TaxCurrencyCode');
  const vatTotals = each(root, 'cac:TaxTotal', readVatTotal);
  const creditNoteType = root.find('cbc:CreditNoteTypeCode');
  return {
    at: root,
    binding: creditNoteType ? CREDIT_NOTE_BINDING : INVOICE_BINDING,
    specification: root.find('cbc:CustomizationID'),
    number: root.find('cbc:ID'),
    issueDate: root.find('cbc:IssueDate'),
    typeCode: creditNoteType ?? root.find('cbc:InvoiceTypeCode'),
    test: false,
    copy: booleanOf(root.find('cbc:CopyIndicator')) ?? false,
    currency: root.find('cbc:DocumentCurrencyCode'),
    vatCurrency,
    amountCurrencies: elements
      .filter(({ localName }) => localName.endsWith('Amount'))
      .map((amount) => amount.attribute('currencyID') ?? new XmlValue('', amount)),
    countries: elements.filter(
      ({ name, parent }) => name === 'cbc:IdentificationCode' && parent?.name === 'cac:Country',
    ),
    vatPointDate: root.find('cbc:TaxPointDate'),
    vatPointCodes: root.findAll('cac:InvoicePeriod/cbc:DescriptionCode'),
    dueDate: root.find('cbc:DueDate') ?? root.find('cac:PaymentMeans/cbc:PaymentDueDate'),
    noteSubjects: root.findAll('cbc:Note').flatMap(noteSubject),
    order: root.find('cac:OrderReference/cbc:ID'),
    despatches: [
      ...root.findAll('cac:DespatchDocumentReference/cbc:ID'),
      ...lines.flatMap((line) => line.findAll('cac:DespatchLineReference/cac:DocumentReference/cbc:ID')),
    ],
    earlierInvoices: each(root, 'cac:BillingReference', (at) => ({
      at,
      number: at.find('cac:InvoiceDocumentReference/cbc:ID'),
      date: at.find('cac:InvoiceDocumentReference/cbc:IssueDate'),
    })),
    objectSchemes: [...documents, ...lines.flatMap((line) => line.findAll('cac:DocumentReference'))]
      .filter(isInvoicedObject)
      .flatMap((reference) => reference.find('cbc:ID')?.attribute('schemeID') ?? []),
    documents: documents.map((at) => ({
      at,
      reference: at.find('cbc:ID'),
      mimeType: at.find('cac:Attachment/cbc:EmbeddedDocumentBinaryObject')?.attribute('mimeCode'),
    })),
    seller: optional(root, 'cac:AccountingSupplierParty/cac:Party', readParty),
    buyer: optional(root, 'cac:AccountingCustomerParty/cac:Party', readParty),
    payee: optional(root, 'cac:PayeeParty', readParty),
    taxRepresentative: optional(root, 'cac:TaxRepresentativeParty', readParty),
    deliveries: each(root, 'cac:Delivery', (delivery) => ({
      date: delivery.find('cbc:ActualDeliveryDate'),
      locations: each(delivery, 'cac:DeliveryLocation/cbc:ID', identifierOf),
      address: optional(delivery, 'cac:DeliveryLocation/cac:Address', readAddress),
    })),
    periods: each(root, 'cac:InvoicePeriod', readPeriod),
    payments: each(root, 'cac:PaymentMeans', readPayment),
    ...readAdjustments(root),
    totals: optional(root, 'cac:LegalMonetaryTotal', readTotals) ?? { at: root },
    collected: [],
    vatTotals,
    accountingVat: vatCurrency && vatTotals.find(({ currency }) => currency === vatCurrency.text)?.amount,
    breakdowns: vatTotals.flatMap(({ parts }) => parts ?? []),
    lines: lines.map(readLine),
  };
}
