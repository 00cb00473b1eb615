import { group, identifier, value } from './markup';

const SCHEMAS = 'urn:oasis:names:specification:ubl:schema:xsd';
const VAT = value('cac:TaxScheme/cbc:ID', 'VAT');

const address = (path, given) => given && group(path, [value('cac:Country/cbc:IdentificationCode', given.country)]);

const party = (path, given) =>
  given &&
  group(path, [
    identifier('cbc:EndpointID', given.endpoint),
    identifier('cac:PartyIdentification/cbc:ID', given.id),
    value('cac:PartyName/cbc:Name', given.name),
    address('cac:PostalAddress', given.address),
    given.vatId && group('cac:PartyTaxScheme', [value('cbc:CompanyID', given.vatId), VAT]),
    given.taxId &&
      group('cac:PartyTaxScheme', [value('cbc:CompanyID', given.taxId), value('cac:TaxScheme/cbc:ID', 'FC')]),
    group('cac:PartyLegalEntity', [
      value('cbc:RegistrationName', given.name),
      identifier('cbc:CompanyID', given.legalId),
    ]),
  ]);

const period = (given, code) =>
  (given || code) &&
  group('cac:InvoicePeriod', [
    value('cbc:StartDate', given?.start),
    value('cbc:EndDate', given?.end),
    value('cbc:DescriptionCode', code),
  ]);

const tax = (path, given, ...exemption) =>
  group(path, [value('cbc:ID', given.category), value('cbc:Percent', given.rate), ...exemption, VAT]);

export function toUbl(invoice, root = 'Invoice') {
  const money = (path, amount, currencyID = invoice.currency) => value(path, amount, { currencyID });
  const adjustments = (owner, taxed) =>
    [owner.allowances ?? [], owner.charges ?? []].map((list, index) =>
      list.map((item) =>
        group('cac:AllowanceCharge', [
          value('cbc:ChargeIndicator', String(index === 1)),
          value('cbc:AllowanceChargeReasonCode', item.reasonCode),
          value('cbc:AllowanceChargeReason', item.reason),
          money('cbc:Amount', item.amount),
          money('cbc:BaseAmount', item.base),
          taxed && tax('cac:TaxCategory', item),
        ]),
      ),
    );
  const line = (item) =>
    group(`cac:${root}Line`, [
      value('cbc:ID', item.id),
      value(root === 'Invoice' ? 'cbc:InvoicedQuantity' : 'cbc:CreditedQuantity', item.quantity, {
        unitCode: item.unit,
      }),
      money('cbc:LineExtensionAmount', item.amount),
      period(item.period),
      value('cac:OrderLineReference/cbc:LineID', item.orderLine),
      item.status &&
        group('cac:BillingReference/cac:InvoiceDocumentReference', [
          value('cbc:ID', invoice.number),
          value('cbc:DocumentStatusCode', item.status),
        ]),
      ...adjustments(item, false),
      group('cac:Item', [
        value('cbc:Name', item.name),
        value('cac:BuyersItemIdentification/cbc:ID', item.buyerItem),
        value('cac:SellersItemIdentification/cbc:ID', item.sellerItem),
        identifier('cac:StandardItemIdentification/cbc:ID', item.standardId),
        value('cac:OriginCountry/cbc:IdentificationCode', item.origin),
        identifier('cac:CommodityClassification/cbc:ItemClassificationCode', item.classification, 'listID'),
        tax('cac:ClassifiedTaxCategory', item),
        item.attribute &&
          group('cac:AdditionalItemProperty', [
            value('cbc:Name', item.attribute.name),
            value('cbc:Value', item.attribute.value),
          ]),
      ]),
      group('cac:Price', [
        money('cbc:PriceAmount', item.price),
        value('cbc:BaseQuantity', item.priceBase),
        item.grossPrice &&
          group('cac:AllowanceCharge', [
            value('cbc:ChargeIndicator', 'false'),
            money('cbc:BaseAmount', item.grossPrice),
          ]),
      ]),
    ]);
  const { totals, payment, delivery } = invoice;
  const body = [
    value('cbc:CustomizationID', invoice.specification),
    value('cbc:ID', invoice.number),
    value('cbc:IssueDate', invoice.date),
    value('cbc:DueDate', invoice.dueDate),
    value(`cbc:${root}TypeCode`, invoice.type),
    invoice.note && value('cbc:Note', `#${invoice.note.subject}#${invoice.note.text}`),
    value('cbc:TaxPointDate', invoice.vatPointDate),
    value('cbc:DocumentCurrencyCode', invoice.currency),
    value('cbc:TaxCurrencyCode', invoice.vatCurrency),
    period(invoice.period, invoice.vatPointCode?.ubl),
    value('cac:OrderReference/cbc:ID', invoice.order),
    invoice.earlier &&
      group('cac:BillingReference/cac:InvoiceDocumentReference', [
        value('cbc:ID', invoice.earlier.number),
        value('cbc:IssueDate', invoice.earlier.date),
      ]),
    value('cac:DespatchDocumentReference/cbc:ID', invoice.despatch),
    invoice.object &&
      group('cac:AdditionalDocumentReference', [
        identifier('cbc:ID', invoice.object),
        value('cbc:DocumentTypeCode', '130'),
      ]),
    invoice.attachment &&
      group('cac:AdditionalDocumentReference', [
        value('cbc:ID', invoice.attachment.id),
        value('cac:Attachment/cbc:EmbeddedDocumentBinaryObject', 'JVBERi0xLjcK', {
          mimeCode: invoice.attachment.type,
          filename: 'a',
        }),
      ]),
    party('cac:AccountingSupplierParty/cac:Party', invoice.seller),
    party('cac:AccountingCustomerParty/cac:Party', invoice.buyer),
    party('cac:PayeeParty', invoice.payee),
    party('cac:TaxRepresentativeParty', invoice.taxRepresentative),
    delivery &&
      group('cac:Delivery', [
        value('cbc:ActualDeliveryDate', delivery.date),
        group('cac:DeliveryLocation', [identifier('cbc:ID', delivery.id), address('cac:Address', delivery.address)]),
      ]),
    payment &&
      group('cac:PaymentMeans', [
        value('cbc:PaymentMeansCode', payment.means),
        value('cac:CardAccount/cbc:PrimaryAccountNumberID', payment.card),
        value('cac:PayeeFinancialAccount/cbc:ID', payment.account),
      ]),
    ...adjustments(invoice, true),
    group('cac:TaxTotal', [
      money('cbc:TaxAmount', totals.vat),
      invoice.breakdowns.map((item) =>
        group('cac:TaxSubtotal', [
          money('cbc:TaxableAmount', item.base),
          money('cbc:TaxAmount', item.amount),
          tax(
            'cac:TaxCategory',
            item,
            value('cbc:TaxExemptionReasonCode', item.reasonCode),
            value('cbc:TaxExemptionReason', item.reason),
          ),
        ]),
      ),
    ]),
    money('cac:TaxTotal/cbc:TaxAmount', totals.accountingVat, invoice.vatCurrency),
    group('cac:LegalMonetaryTotal', [
      money('cbc:LineExtensionAmount', totals.lines),
      money('cbc:TaxExclusiveAmount', totals.net),
      money('cbc:TaxInclusiveAmount', totals.gross),
      money('cbc:AllowanceTotalAmount', totals.allowances),
      money('cbc:ChargeTotalAmount', totals.charges),
      money('cbc:PrepaidAmount', totals.prepaid),
      money('cbc:PayableRoundingAmount', totals.rounding),
      money('cbc:PayableAmount', totals.payable),
    ]),
    invoice.lines.map(line),
  ];
  return group(root, body, {
    xmlns: `${SCHEMAS}:${root}-2`,
    'xmlns:cac': `${SCHEMAS}:CommonAggregateComponents-2`,
    'xmlns:cbc': `${SCHEMAS}:CommonBasicComponents-2`,
  });
}
