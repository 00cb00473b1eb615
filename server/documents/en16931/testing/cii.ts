import { group, identifier, value } from './markup';

const SCHEMAS = 'urn:un:unece:uncefact:data:standard';
const VAT = value('ram:TypeCode', 'VAT');

const day = (path, given, type = 'DateTimeString') =>
  value(`${path}/udt:${type}`, given?.replaceAll('-', ''), { format: '102' });

const party = (path, given) =>
  given &&
  group(path, [
    identifier(given.id?.scheme ? 'ram:GlobalID' : 'ram:ID', given.id),
    value('ram:Name', given.name),
    identifier('ram:SpecifiedLegalOrganization/ram:ID', given.legalId),
    given.address && group('ram:PostalTradeAddress', [value('ram:CountryID', given.address.country)]),
    identifier('ram:URIUniversalCommunication/ram:URIID', given.endpoint),
    value('ram:SpecifiedTaxRegistration/ram:ID', given.vatId, { schemeID: 'VA' }),
    value('ram:SpecifiedTaxRegistration/ram:ID', given.taxId, { schemeID: 'FC' }),
  ]);

const period = (given) =>
  given &&
  group('ram:BillingSpecifiedPeriod', [day('ram:StartDateTime', given.start), day('ram:EndDateTime', given.end)]);

const tax = (given) => [VAT, value('ram:CategoryCode', given.category), value('ram:RateApplicablePercent', given.rate)];

const adjustments = (owner, taxed) =>
  [owner.allowances ?? [], owner.charges ?? []].map((list, index) =>
    list.map((item) =>
      group('ram:SpecifiedTradeAllowanceCharge', [
        value('ram:ChargeIndicator/udt:Indicator', String(index === 1)),
        value('ram:BasisAmount', item.base),
        value('ram:ActualAmount', item.amount),
        value('ram:ReasonCode', item.reasonCode),
        value('ram:Reason', item.reason),
        taxed && group('ram:CategoryTradeTax', tax(item)),
      ]),
    ),
  );

const line = (item) =>
  group('ram:IncludedSupplyChainTradeLineItem', [
    group('ram:AssociatedDocumentLineDocument', [
      value('ram:LineID', item.id),
      value('ram:LineStatusReasonCode', item.status),
    ]),
    group('ram:SpecifiedTradeProduct', [
      identifier('ram:GlobalID', item.standardId),
      value('ram:SellerAssignedID', item.sellerItem),
      value('ram:BuyerAssignedID', item.buyerItem),
      value('ram:Name', item.name),
      item.attribute &&
        group('ram:ApplicableProductCharacteristic', [
          value('ram:Description', item.attribute.name),
          value('ram:Value', item.attribute.value),
        ]),
      identifier('ram:DesignatedProductClassification/ram:ClassCode', item.classification, 'listID'),
      value('ram:OriginTradeCountry/ram:ID', item.origin),
    ]),
    group('ram:SpecifiedLineTradeAgreement', [
      value('ram:BuyerOrderReferencedDocument/ram:LineID', item.orderLine),
      value('ram:GrossPriceProductTradePrice/ram:ChargeAmount', item.grossPrice),
      group('ram:NetPriceProductTradePrice', [
        value('ram:ChargeAmount', item.price),
        value('ram:BasisQuantity', item.priceBase),
      ]),
    ]),
    value('ram:SpecifiedLineTradeDelivery/ram:BilledQuantity', item.quantity, { unitCode: item.unit }),
    group('ram:SpecifiedLineTradeSettlement', [
      group('ram:ApplicableTradeTax', tax(item)),
      period(item.period),
      ...adjustments(item, false),
      value('ram:SpecifiedTradeSettlementLineMonetarySummation/ram:LineTotalAmount', item.amount),
    ]),
  ]);

function settlement(invoice) {
  const { totals, payment } = invoice;
  return group('ram:ApplicableHeaderTradeSettlement', [
    value('ram:TaxCurrencyCode', invoice.vatCurrency),
    value('ram:InvoiceCurrencyCode', invoice.currency),
    party('ram:PayeeTradeParty', invoice.payee),
    payment &&
      group('ram:SpecifiedTradeSettlementPaymentMeans', [
        value('ram:TypeCode', payment.means),
        value('ram:ApplicableTradeSettlementFinancialCard/ram:ID', payment.card),
        value('ram:PayeePartyCreditorFinancialAccount/ram:IBANID', payment.account),
      ]),
    invoice.breakdowns.map((item) =>
      group('ram:ApplicableTradeTax', [
        value('ram:CalculatedAmount', item.amount),
        value('ram:ExemptionReason', item.reason),
        value('ram:BasisAmount', item.base),
        value('ram:ExemptionReasonCode', item.reasonCode),
        day('ram:TaxPointDate', invoice.vatPointDate, 'DateString'),
        value('ram:DueDateTypeCode', invoice.vatPointCode?.cii),
        tax(item),
      ]),
    ),
    period(invoice.period),
    ...adjustments(invoice, true),
    day('ram:SpecifiedTradePaymentTerms/ram:DueDateDateTime', invoice.dueDate),
    group('ram:SpecifiedTradeSettlementHeaderMonetarySummation', [
      value('ram:LineTotalAmount', totals.lines),
      value('ram:ChargeTotalAmount', totals.charges),
      value('ram:AllowanceTotalAmount', totals.allowances),
      value('ram:TaxBasisTotalAmount', totals.net),
      value('ram:TaxTotalAmount', totals.vat, { currencyID: invoice.currency }),
      value('ram:TaxTotalAmount', totals.accountingVat, { currencyID: invoice.vatCurrency }),
      value('ram:RoundingAmount', totals.rounding),
      value('ram:GrandTotalAmount', totals.gross),
      value('ram:TotalPrepaidAmount', totals.prepaid),
      value('ram:DuePayableAmount', totals.payable),
    ]),
    invoice.earlier &&
      group('ram:InvoiceReferencedDocument', [
        value('ram:IssuerAssignedID', invoice.earlier.number),
        value('ram:FormattedIssueDateTime/qdt:DateTimeString', invoice.earlier.date?.replaceAll('-', ''), {
          format: '102',
        }),
      ]),
  ]);
}

export function toCii(invoice) {
  const { note, object, attachment, delivery } = invoice;
  const body = [
    group('rsm:ExchangedDocumentContext', [
      value('ram:GuidelineSpecifiedDocumentContextParameter/ram:ID', invoice.specification),
    ]),
    group('rsm:ExchangedDocument', [
      value('ram:ID', invoice.number),
      value('ram:TypeCode', invoice.type),
      day('ram:IssueDateTime', invoice.date),
      note && group('ram:IncludedNote', [value('ram:Content', note.text), value('ram:SubjectCode', note.subject)]),
    ]),
    group('rsm:SupplyChainTradeTransaction', [
      invoice.lines.map(line),
      group('ram:ApplicableHeaderTradeAgreement', [
        party('ram:SellerTradeParty', invoice.seller),
        party('ram:BuyerTradeParty', invoice.buyer),
        party('ram:SellerTaxRepresentativeTradeParty', invoice.taxRepresentative),
        value('ram:BuyerOrderReferencedDocument/ram:IssuerAssignedID', invoice.order),
        object &&
          group('ram:AdditionalReferencedDocument', [
            value('ram:IssuerAssignedID', object.value),
            value('ram:TypeCode', '130'),
            value('ram:ReferenceTypeCode', object.scheme),
          ]),
        attachment &&
          group('ram:AdditionalReferencedDocument', [
            value('ram:IssuerAssignedID', attachment.id),
            value('ram:TypeCode', '916'),
            value('ram:AttachmentBinaryObject', 'JVBERi0xLjcK', { mimeCode: attachment.type, filename: 'a' }),
          ]),
      ]),
      group('ram:ApplicableHeaderTradeDelivery', [
        party('ram:ShipToTradeParty', delivery),
        day('ram:ActualDeliverySupplyChainEvent/ram:OccurrenceDateTime', delivery?.date),
        value('ram:DespatchAdviceReferencedDocument/ram:IssuerAssignedID', invoice.despatch),
      ]),
      settlement(invoice),
    ]),
  ];
  return group('rsm:CrossIndustryInvoice', body, {
    'xmlns:rsm': `${SCHEMAS}:CrossIndustryInvoice:100`,
    'xmlns:ram': `${SCHEMAS}:ReusableAggregateBusinessInformationEntity:100`,
    'xmlns:qdt': `${SCHEMAS}:QualifiedDataType:100`,
    'xmlns:udt': `${SCHEMAS}:UnqualifiedDataType:100`,
  });
}
