import { quote } from '../en16931/findings';
import { lacksAccount } from '../en16931/rules/header';
import { type Check, everywhere, exactlyOnce, forbidden, once, oneValue, required, when } from '../xml/checks';
import type { XmlElement } from '../xml/element';
import { readPayment } from './invoice';

const GUIDELINE = 'ram:GuidelineSpecifiedDocumentContextParameter';
const MEANS = 'ram:SpecifiedTradeSettlementPaymentMeans';

/** Consecutive rules of one shape: one for each name, counting from `first`. */
function series(make: (rule: string, path: string) => Check, family: string, first: number, names: string): Check[] {
  return names.split(/\s+/).map((name, index) => {
    const path = name.startsWith('@') ? name : `ram:${name}`;
    return make(`${family}-${String(first + index).padStart(3, '0')}`, path);
  });
}
const banned = (first: number, names: string) => series(forbidden, 'CII-DT', first, names);

const childOf = (parent: string) => (element: XmlElement) => element.parent?.name === parent;

const hasNoScheme = (id: XmlElement) =>
  id.name === 'ram:ID'
    ? id.parent?.name === GUIDELINE || id.parent?.name === 'rsm:ExchangedDocument'
    : (id.name === 'ram:LineID' && id.parent?.name === 'ram:AssociatedDocumentLineDocument') ||
      (id.name === 'ram:SellerAssignedID' && id.parent?.name === 'ram:SpecifiedTradeProduct');

const unlessOfType =
  (...types: string[]) =>
  (reference: XmlElement) =>
    reference.name !== 'ram:AdditionalReferencedDocument' ||
    !types.includes(reference.find('ram:TypeCode')?.text ?? '');

const vatOnly: Check = (tax, report) => {
  const type = tax.find('ram:TypeCode');
  if (type && type.text !== 'VAT') report('CII-DT-037', type, `The type of tax is ${quote(type)}, and must be VAT.`);
};

const dateDigits: Check = (date, report) => {
  if (date.attribute('format')?.text === '102' && !/^\d{4}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.test(date.text)) {
    report('CII-DT-097', date, `A date in format 102 is written YYYYMMDD, and this one is ${quote(date)}.`);
  }
};

const transferAccount: Check = (means, report) => {
  if (lacksAccount(readPayment(means))) {
    report('CII-SR-470', means, 'A credit transfer needs an IBANID or a ProprietaryID to pay to.');
  }
};

const unitsNeedBilledUnit: Check = (transaction, report) => {
  const lines = 'ram:IncludedSupplyChainTradeLineItem';
  const hasUnit = (quantity: XmlElement) => quantity.attribute('unitCode');
  if (transaction.findAll(`${lines}/ram:SpecifiedLineTradeDelivery/ram:BilledQuantity`).some(hasUnit)) return;
  for (const price of ['ram:GrossPriceProductTradePrice', 'ram:NetPriceProductTradePrice']) {
    const bases = transaction.findAll(`${lines}/ram:SpecifiedLineTradeAgreement/${price}/ram:BasisQuantity`);
    for (const base of bases.filter(hasUnit)) {
      report('CII-DT-033', base, "The price's base quantity has a unit, but no billed quantity has one.");
    }
  }
};

const hasAttributes = (element: XmlElement) => element.attributes;

/** The fatal ones among the CII-SR and CII-DT rules. */
export const checkCiiSyntax = everywhere({
  'rsm:CrossIndustryInvoice': banned(13, '@languageID @languageLocaleID'),
  'rsm:ExchangedDocumentContext': [
    exactlyOnce('CII-SR-009', GUIDELINE),
    exactlyOnce('CII-SR-010', `${GUIDELINE}/ram:ID`),
  ],
  'rsm:ExchangedDocument': [exactlyOnce('CII-SR-014', 'ram:TypeCode')],
  'rsm:SupplyChainTradeTransaction': [unitsNeedBilledUnit],
  'ram:GlobalID': [when(childOf('ram:SpecifiedTradeProduct'), required('CII-SR-046', '@schemeID'))],
  'ram:SpecifiedTradeProduct': [
    when(
      (product) => product.find('ram:OriginTradeCountry'),
      exactlyOnce('CII-SR-090', 'ram:OriginTradeCountry/ram:ID'),
    ),
  ],
  'ram:ApplicableProductCharacteristic': [
    exactlyOnce('CII-SR-069', 'ram:Description'),
    exactlyOnce('CII-SR-072', 'ram:Value'),
  ],
  'ram:SpecifiedLineTradeAgreement': [
    exactlyOnce('CII-SR-439', 'ram:NetPriceProductTradePrice/ram:ChargeAmount'),
    once('CII-SR-441', 'ram:NetPriceProductTradePrice/ram:ChargeAmount'),
  ],
  'ram:AppliedTradeAllowanceCharge': [once('CII-SR-440', 'ram:ActualAmount')],
  'ram:SpecifiedTradeAllowanceCharge': [
    required('CII-SR-463', 'ram:ChargeIndicator'),
    ...series(once, 'CII-SR', 471, 'RateApplicablePercent CategoryTradeTax ActualAmount'),
  ],
  'ram:ApplicableHeaderTradeAgreement': [
    once('CII-SR-455', 'ram:SellerTradeParty/ram:DefinedTradeContact'),
    once('CII-SR-456', 'ram:BuyerTradeParty/ram:DefinedTradeContact'),
    once('CII-SR-459', 'ram:SellerTradeParty/ram:URIUniversalCommunication'),
    once('CII-SR-460', 'ram:BuyerTradeParty/ram:URIUniversalCommunication'),
  ],
  'ram:ApplicableHeaderTradeSettlement': [
    once('CII-SR-461', 'ram:ApplicableTradeTax/ram:TaxPointDate'),
    oneValue('CII-SR-462', 'ram:ApplicableTradeTax/ram:DueDateTypeCode'),
    oneValue('CII-SR-467', `${MEANS}/ram:TypeCode`),
    oneValue('CII-SR-468', `${MEANS}/ram:Information`),
    once('CII-SR-469', 'ram:PaymentReference'),
  ],
  [MEANS]: [transferAccount],
  'ram:SpecifiedTradeSettlementHeaderMonetarySummation': series(
    once,
    'CII-SR',
    477,
    `LineTotalAmount ChargeTotalAmount AllowanceTotalAmount TaxBasisTotalAmount RoundingAmount GrandTotalAmount
    InformationAmount TotalPrepaidAmount TotalDiscountAmount TotalAllowanceChargeAmount DuePayableAmount
    RetailValueExcludingTaxInformationAmount TotalDepositFeeInformationAmount
    ProductValueExcludingTobaccoTaxInformationAmount TotalRetailValueInformationAmount GrossLineTotalAmount
    NetLineTotalAmount NetIncludingTaxesLineTotalAmount`,
  ),
  'ram:TypeCode': [
    ...banned(8, '@name @listURI'),
    when(childOf('rsm:ExchangedDocument'), ...banned(10, '@listID @listAgencyID @listVersionID')),
  ],
  'ram:BillingSpecifiedPeriod': banned(
    68,
    `StartDateTime/udt:DateTime DurationMeasure InclusiveIndicator Description EndDateTime/udt:DateTime
    CompleteDateTime OpenIndicator SeasonCode ID Name SequenceNumeric StartDateFlexibilityCode ContinuousIndicator
    PurposeCode`,
  ),
  'ram:PostalTradeAddress': [
    ...banned(82, 'ID PostOfficeBox BuildingName'),
    ...banned(
      86,
      `LineFour LineFive StreetName CitySubDivisionName CountryName CountrySubDivisionID AttentionOf CareOf
      BuildingNumber DepartmentName AdditionalStreetName`,
    ),
  ],
  'udt:DateTimeString': [dateDigits],
  '*ID': [
    when(
      (id) => hasAttributes(id) && hasNoScheme(id),
      ...banned(
        1,
        '@schemeName @schemeAgencyName @schemeDataURI @schemeURI @schemeID @schemeAgencyID @schemeVersionID',
      ),
    ),
    when(
      (id) => hasAttributes(id) && !hasNoScheme(id),
      ...banned(101, '@schemeName @schemeAgencyName @schemeDataURI @schemeURI'),
    ),
  ],
  '*ReferencedDocument': [
    ...banned(16, 'StatusCode CopyIndicator'),
    ...banned(19, 'GlobalID RevisionID'),
    ...banned(23, 'Information'),
    ...banned(25, 'SectionName PreviousRevisionID'),
    ...banned(28, 'EffectiveSpecifiedPeriod IssuerTradeParty AttachedSpecifiedBinaryFile'),
    when(unlessOfType('916'), ...banned(15, 'URIID'), ...banned(21, 'Name AttachmentBinaryObject')),
    when(unlessOfType('50', '130', '916'), ...banned(18, 'TypeCode')),
    when(unlessOfType('130'), ...banned(24, 'ReferenceTypeCode')),
    when(({ name }) => name !== 'ram:InvoiceReferencedDocument', ...banned(27, 'FormattedIssueDateTime')),
  ],
  '*Amount': [
    when(({ name }) => name !== 'ram:TaxTotalAmount', ...banned(31, '@currencyID @currencyCodeListVersionID')),
  ],
  '*Quantity': banned(34, '@unitCodeListID @unitCodeListAgencyID @unitCodeListAgencyName'),
  '*TradeTax': [vatOnly],
});
