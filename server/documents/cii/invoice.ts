import type { Delivery, Invoice, PaymentInstruction, Totals, VatBreakdown } from '../en16931/invoice';
import { booleanOf, type XmlElement } from '../xml/element';
import { accountOf, cardOf, each, identifierOf, optional } from '../xml/mapping';
import { CII_BINDING } from './binding';
import { dateIn, readAdjustments, readLine, readPeriod, readTax } from './lines';
import { filled, readAddress, readParty } from './parties';

const DESPATCH = 'ram:DespatchAdviceReferencedDocument/ram:IssuerAssignedID';

export const readPayment = (at: XmlElement): PaymentInstruction => ({
  at,
  means: at.find('ram:TypeCode'),
  accounts: each(at, 'ram:PayeePartyCreditorFinancialAccount', (account) =>
    accountOf(account, ['ram:IBANID', 'ram:ProprietaryID']),
  ),
  cards: each(at, 'ram:ApplicableTradeSettlementFinancialCard/ram:ID', cardOf),
});

const readBreakdown = (at: XmlElement): VatBreakdown => ({
  at,
  base: at.find('ram:BasisAmount'),
  amount: at.find('ram:CalculatedAmount'),
  tax: readTax(at),
});

const readDelivery = (at: XmlElement): Delivery => ({
  date: at.find('ram:ActualDeliverySupplyChainEvent/ram:OccurrenceDateTime/udt:DateTimeString'),
  locations: ['ram:GlobalID', 'ram:ID'].flatMap((id) => each(at, `ram:ShipToTradeParty/${id}`, identifierOf)),
  address: optional(at, 'ram:ShipToTradeParty/ram:PostalTradeAddress', readAddress),
});

const readTotals = (at: XmlElement): Totals => ({
  at,
  lines: at.find('ram:LineTotalAmount'),
  allowances: at.find('ram:AllowanceTotalAmount'),
  charges: at.find('ram:ChargeTotalAmount'),
  net: at.find('ram:TaxBasisTotalAmount'),
  gross: at.find('ram:GrandTotalAmount'),
  prepaid: at.find('ram:TotalPrepaidAmount'),
  rounding: at.find('ram:RoundingAmount'),
  payable: at.find('ram:DuePayableAmount'),
});

/** Maps a CrossIndustryInvoice. */
export function readCii(root: XmlElement): Invoice {
  const context = root.find('rsm:ExchangedDocumentContext');
  const header = root.find('rsm:ExchangedDocument');
  const transaction = root.find('rsm:SupplyChainTradeTransaction');
  const agreement = transaction?.find('ram:ApplicableHeaderTradeAgreement');
  const settlement = transaction?.find('ram:ApplicableHeaderTradeSettlement');
  const summation = settlement?.find('ram:SpecifiedTradeSettlementHeaderMonetarySummation');
  const inTransaction = (...paths: string[]) => paths.flatMap((path) => transaction?.findAll(path) ?? []);

  const currency = settlement?.find('ram:InvoiceCurrencyCode');
  const vatCurrency = settlement?.find('ram:TaxCurrencyCode');
  const breakdowns = each(settlement, 'ram:ApplicableTradeTax', readBreakdown);
  const vatAmounts = summation?.findAll('ram:TaxTotalAmount') ?? [];
  const vatTotals = vatAmounts.map((amount) => {
    const marked = amount.attribute('currencyID')?.text;
    return {
      at: amount,
      amount,
      currency: marked,
      parts: marked && marked === currency?.text ? breakdowns : undefined,
    };
  });
  const documents = inTransaction(
    'ram:ApplicableHeaderTradeAgreement/ram:AdditionalReferencedDocument',
    'ram:IncludedSupplyChainTradeLineItem/ram:SpecifiedLineTradeSettlement/ram:AdditionalReferencedDocument',
  );

  return {
    at: root,
    binding: CII_BINDING,
    specification: context?.find('ram:GuidelineSpecifiedDocumentContextParameter/ram:ID'),
    number: header?.find('ram:ID'),
    issueDate: optional(header, 'ram:IssueDateTime', dateIn),
    typeCode: header?.find('ram:TypeCode'),
    test: booleanOf(context?.find('ram:TestIndicator/udt:Indicator')) ?? false,
    copy: booleanOf(header?.find('ram:CopyIndicator/udt:Indicator')) ?? false,
    currency,
    vatCurrency,
    amountCurrencies: vatAmounts.flatMap((amount) => amount.attribute('currencyID') ?? []),
    countries: root.descendants().filter(({ name }) => name === 'ram:CountryID'),
    vatPointDate: settlement?.find('ram:ApplicableTradeTax/ram:TaxPointDate'),
    vatPointCodes: settlement?.findAll('ram:ApplicableTradeTax/ram:DueDateTypeCode') ?? [],
    dueDate: settlement?.find('ram:SpecifiedTradePaymentTerms/ram:DueDateDateTime/udt:DateTimeString'),
    noteSubjects: header?.findAll('ram:IncludedNote/ram:SubjectCode') ?? [],
    order: agreement?.find('ram:BuyerOrderReferencedDocument/ram:IssuerAssignedID'),
    despatches: inTransaction(
      `ram:ApplicableHeaderTradeDelivery/${DESPATCH}`,
      `ram:IncludedSupplyChainTradeLineItem/ram:SpecifiedLineTradeDelivery/${DESPATCH}`,
    ),
    earlierInvoices: each(settlement, 'ram:InvoiceReferencedDocument', (at) => ({
      at,
      number: filled(at.find('ram:IssuerAssignedID')),
      date: at.find('ram:FormattedIssueDateTime/qdt:DateTimeString'),
    })),
    objectSchemes: documents.flatMap((document) => document.findAll('ram:ReferenceTypeCode')),
    documents: documents.map((at) => ({
      at,
      reference: at.find('ram:IssuerAssignedID'),
      mimeType: at.find('ram:AttachmentBinaryObject')?.attribute('mimeCode'),
    })),
    seller: optional(agreement, 'ram:SellerTradeParty', readParty),
    buyer: optional(agreement, 'ram:BuyerTradeParty', readParty),
    payee: optional(settlement, 'ram:PayeeTradeParty', readParty),
    taxRepresentative: optional(agreement, 'ram:SellerTaxRepresentativeTradeParty', readParty),
    deliveries: each(transaction, 'ram:ApplicableHeaderTradeDelivery', readDelivery),
    periods: each(settlement, 'ram:BillingSpecifiedPeriod', readPeriod),
    payments: each(settlement, 'ram:SpecifiedTradeSettlementPaymentMeans', readPayment),
    ...readAdjustments(settlement),
    totals: summation ? readTotals(summation) : { at: settlement ?? root },
    collected: settlement?.findAll('ram:SpecifiedFinancialAdjustment/ram:ActualAmount') ?? [],
    vatTotals,
    accountingVat: vatTotals.find((total) => vatCurrency && total.currency === vatCurrency.text && !total.parts)
      ?.amount,
    breakdowns,
    lines: each(transaction, 'ram:IncludedSupplyChainTradeLineItem', readLine),
  };
}
