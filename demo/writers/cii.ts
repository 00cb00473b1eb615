import { amountOf, compactDay, type Envelope, type Invoice, money, totalsOf } from '../papers';
import type { Company } from '../partners';
import { EN_16931, type Tree, vatNumberOf, writeXml } from './xml';

const STANDARD = 'urn:un:unece:uncefact:data:standard';
const NAMESPACES = {
  'xmlns:rsm': `${STANDARD}:CrossIndustryInvoice:100`,
  'xmlns:ram': `${STANDARD}:ReusableAggregateBusinessInformationEntity:100`,
  'xmlns:udt': `${STANDARD}:UnqualifiedDataType:100`,
};

const day = (at: number): Tree => ({ 'udt:DateTimeString format="102"': compactDay(at) });
const cited = (number?: string) => (number ? { 'ram:IssuerAssignedID': number } : undefined);

const party = (company: Company): Tree => ({
  'ram:GlobalID schemeID="0088"': company.id,
  'ram:Name': company.name,
  'ram:PostalTradeAddress': { 'ram:CountryID': company.country },
  'ram:SpecifiedTaxRegistration': { 'ram:ID schemeID="VA"': vatNumberOf(company) },
});

export function writeCii(invoice: Invoice & Envelope): Buffer {
  const { partner, credits } = invoice;
  const { net, tax, gross } = totalsOf(invoice, partner);
  const category = { 'ram:CategoryCode': 'S', 'ram:RateApplicablePercent': partner.vat };
  return writeXml('rsm:CrossIndustryInvoice', NAMESPACES, {
    'rsm:ExchangedDocumentContext': { 'ram:GuidelineSpecifiedDocumentContextParameter': { 'ram:ID': EN_16931 } },
    'rsm:ExchangedDocument': {
      'ram:ID': invoice.number,
      'ram:TypeCode': credits ? 381 : 380,
      'ram:IssueDateTime': day(invoice.at),
    },
    'rsm:SupplyChainTradeTransaction': {
      'ram:IncludedSupplyChainTradeLineItem': invoice.lines.map((line) => ({
        'ram:AssociatedDocumentLineDocument': { 'ram:LineID': line.place },
        'ram:SpecifiedTradeProduct': { 'ram:SellerAssignedID': line.code, 'ram:Name': line.name },
        'ram:SpecifiedLineTradeAgreement': {
          'ram:NetPriceProductTradePrice': { 'ram:ChargeAmount': money(line.price) },
        },
        'ram:SpecifiedLineTradeDelivery': { 'ram:BilledQuantity unitCode="H87"': line.quantity },
        'ram:SpecifiedLineTradeSettlement': {
          'ram:ApplicableTradeTax': { 'ram:TypeCode': 'VAT', ...category },
          'ram:SpecifiedTradeSettlementLineMonetarySummation': { 'ram:LineTotalAmount': money(amountOf(line)) },
        },
      })),
      'ram:ApplicableHeaderTradeAgreement': {
        'ram:SellerTradeParty': party(invoice.supplier),
        'ram:BuyerTradeParty': party(invoice.buyer),
        'ram:BuyerOrderReferencedDocument': cited(invoice.order?.number),
      },
      'ram:ApplicableHeaderTradeDelivery': {
        'ram:ActualDeliverySupplyChainEvent': { 'ram:OccurrenceDateTime': day(invoice.at) },
      },
      'ram:ApplicableHeaderTradeSettlement': {
        'ram:InvoiceCurrencyCode': partner.currency,
        'ram:ApplicableTradeTax': {
          'ram:CalculatedAmount': money(tax),
          'ram:TypeCode': 'VAT',
          'ram:BasisAmount': money(net),
          ...category,
        },
        'ram:SpecifiedTradePaymentTerms': { 'ram:DueDateDateTime': day(invoice.dueAt) },
        'ram:SpecifiedTradeSettlementHeaderMonetarySummation': {
          'ram:LineTotalAmount': money(net),
          'ram:TaxBasisTotalAmount': money(net),
          [`ram:TaxTotalAmount currencyID="${partner.currency}"`]: money(tax),
          'ram:GrandTotalAmount': money(gross),
          'ram:DuePayableAmount': money(gross),
        },
        'ram:InvoiceReferencedDocument': cited(credits),
      },
    },
  });
}
