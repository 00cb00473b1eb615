import { amountOf, type Envelope, type Invoice, isoDay, money, totalsOf } from '../papers';
import type { Company } from '../partners';
import { EN_16931, type Tree, vatNumberOf, writeXml } from './xml';

const SCHEMAS = 'urn:oasis:names:specification:ubl:schema:xsd';
const VAT = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } };

const party = (company: Company): Tree => ({
  'cac:Party': {
    'cbc:EndpointID schemeID="0088"': company.id,
    'cac:PostalAddress': { 'cac:Country': { 'cbc:IdentificationCode': company.country } },
    'cac:PartyTaxScheme': { 'cbc:CompanyID': vatNumberOf(company), ...VAT },
    'cac:PartyLegalEntity': { 'cbc:RegistrationName': company.name },
  },
});

export function writeUbl(invoice: Invoice & Envelope): Buffer {
  const { partner, order, credits } = invoice;
  const { net, tax, gross } = totalsOf(invoice, partner);
  const [root, quantity] = credits ? ['CreditNote', 'CreditedQuantity'] : ['Invoice', 'InvoicedQuantity'];
  const amount = (name: string, cents: number) => ({ [`cbc:${name} currencyID="${partner.currency}"`]: money(cents) });
  const category = { 'cbc:ID': 'S', 'cbc:Percent': partner.vat, ...VAT };
  const namespaces = {
    xmlns: `${SCHEMAS}:${root}-2`,
    'xmlns:cac': `${SCHEMAS}:CommonAggregateComponents-2`,
    'xmlns:cbc': `${SCHEMAS}:CommonBasicComponents-2`,
  };
  return writeXml(root, namespaces, {
    'cbc:CustomizationID': EN_16931,
    'cbc:ID': invoice.number,
    'cbc:IssueDate': isoDay(invoice.at),
    'cbc:DueDate': credits ? undefined : isoDay(invoice.dueAt),
    [`cbc:${root}TypeCode`]: credits ? 381 : 380,
    'cbc:DocumentCurrencyCode': partner.currency,
    'cac:OrderReference': order && { 'cbc:ID': order.number },
    'cac:BillingReference': credits ? { 'cac:InvoiceDocumentReference': { 'cbc:ID': credits } } : undefined,
    'cac:AccountingSupplierParty': party(invoice.supplier),
    'cac:AccountingCustomerParty': party(invoice.buyer),
    'cac:PaymentTerms': { 'cbc:Note': `Net ${partner.terms} days` },
    'cac:TaxTotal': {
      ...amount('TaxAmount', tax),
      'cac:TaxSubtotal': { ...amount('TaxableAmount', net), ...amount('TaxAmount', tax), 'cac:TaxCategory': category },
    },
    'cac:LegalMonetaryTotal': {
      ...amount('LineExtensionAmount', net),
      ...amount('TaxExclusiveAmount', net),
      ...amount('TaxInclusiveAmount', gross),
      ...amount('PayableAmount', gross),
    },
    [`cac:${root}Line`]: invoice.lines.map((line) => ({
      'cbc:ID': line.place,
      [`cbc:${quantity} unitCode="C62"`]: line.quantity,
      ...amount('LineExtensionAmount', amountOf(line)),
      'cac:Item': {
        'cbc:Name': line.name,
        'cac:SellersItemIdentification': { 'cbc:ID': line.code },
        'cac:ClassifiedTaxCategory': category,
      },
      'cac:Price': amount('PriceAmount', line.price),
    })),
  });
}
