import type { Adjusted, Adjustment, InvoiceLine, Period, Tax } from '../en16931/invoice';
import { booleanOf, type XmlElement } from '../xml/element';
import { each, namesVat, optional } from '../xml/mapping';
import { schemedIdentifier } from './parties';

export const readTax = (at: XmlElement): Tax => ({
  at,
  isVat: namesVat(at.find('ram:TypeCode')),
  category: at.find('ram:CategoryCode'),
  rate: at.find('ram:RateApplicablePercent'),
  exemptionReason: at.find('ram:ExemptionReason'),
  exemptionCode: at.find('ram:ExemptionReasonCode'),
});

/** The standard knows only format 102. With any other, the term is there but empty. */
export function dateIn(parent: XmlElement): XmlElement {
  const date = parent.find('udt:DateTimeString');
  return date?.attribute('format')?.text === '102' ? date : parent;
}

export const readPeriod = (at: XmlElement): Period => ({
  at,
  start: optional(at, 'ram:StartDateTime', dateIn),
  end: optional(at, 'ram:EndDateTime', dateIn),
});

const readAdjustment = (at: XmlElement): Adjustment => ({
  at,
  amount: at.find('ram:ActualAmount'),
  base: at.find('ram:BasisAmount'),
  reason: at.find('ram:Reason'),
  reasonCode: at.find('ram:ReasonCode'),
  taxes: each(at, 'ram:CategoryTradeTax', readTax),
});

/** Freight and packing, which the EXTENDED profile may list apart from the other charges. */
const readServiceCharge = (at: XmlElement): Adjustment => ({
  at,
  amount: at.find('ram:AppliedAmount'),
  reason: at.find('ram:Description'),
  taxes: each(at, 'ram:AppliedTradeTax', readTax),
});

export function readAdjustments(settlement: XmlElement | undefined): Adjusted {
  const all = settlement?.findAll('ram:SpecifiedTradeAllowanceCharge') ?? [];
  const marked = (charge: boolean) =>
    all
      .filter((element) => booleanOf(element.find('ram:ChargeIndicator/udt:Indicator')) === charge)
      .map(readAdjustment);
  return {
    allowances: marked(false),
    charges: [...marked(true), ...each(settlement, 'ram:SpecifiedLogisticsServiceCharge', readServiceCharge)],
  };
}

export function readLine(at: XmlElement): InvoiceLine {
  const product = at.find('ram:SpecifiedTradeProduct');
  const agreement = at.find('ram:SpecifiedLineTradeAgreement');
  const settlement = at.find('ram:SpecifiedLineTradeSettlement');
  const quantity = at.find('ram:SpecifiedLineTradeDelivery/ram:BilledQuantity');
  const netBase = agreement?.find('ram:NetPriceProductTradePrice/ram:BasisQuantity');
  const grossBase = agreement?.find('ram:GrossPriceProductTradePrice/ram:BasisQuantity');
  const status = at.find('ram:AssociatedDocumentLineDocument/ram:LineStatusReasonCode');
  return {
    at,
    id: at.find('ram:AssociatedDocumentLineDocument/ram:LineID'),
    informative: status !== undefined && status.text !== 'DETAIL',
    quantity,
    unit: quantity?.attribute('unitCode'),
    amount: settlement?.find('ram:SpecifiedTradeSettlementLineMonetarySummation/ram:LineTotalAmount'),
    order: agreement?.find('ram:BuyerOrderReferencedDocument/ram:IssuerAssignedID'),
    orderLine: agreement?.find('ram:BuyerOrderReferencedDocument/ram:LineID'),
    periods: each(settlement, 'ram:BillingSpecifiedPeriod', readPeriod),
    ...readAdjustments(settlement),
    price: agreement?.find('ram:NetPriceProductTradePrice/ram:ChargeAmount'),
    grossPrice: agreement?.find('ram:GrossPriceProductTradePrice/ram:ChargeAmount'),
    priceBase: netBase ?? grossBase,
    priceUnits: [netBase, grossBase].flatMap((base) => base?.attribute('unitCode') ?? []),
    taxes: each(settlement, 'ram:ApplicableTradeTax', readTax),
    name: product?.find('ram:Name'),
    standardIds: each(product, 'ram:GlobalID', schemedIdentifier),
    buyerItemId: product?.find('ram:BuyerAssignedID'),
    sellerItemId: product?.find('ram:SellerAssignedID'),
    classifications: each(product, 'ram:DesignatedProductClassification/ram:ClassCode', (code) =>
      schemedIdentifier(code, 'listID'),
    ),
    origin: product?.find('ram:OriginTradeCountry/ram:ID'),
    attributes: each(product, 'ram:ApplicableProductCharacteristic', (characteristic) => ({
      at: characteristic,
      name: characteristic.find('ram:Description'),
      value: characteristic.find('ram:Value'),
    })),
  };
}
