import type { Adjusted, Adjustment, InvoiceLine, Period, Tax } from '../en16931/invoice';
import { booleanOf, type XmlElement } from '../xml/element';
import { each, identifierOf } from '../xml/mapping';
import { isVat } from './parties';

export const readTax = (at: XmlElement): Tax => ({
  at,
  isVat: isVat(at),
  category: at.find('cbc:ID'),
  rate: at.find('cbc:Percent'),
  exemptionReason: at.find('cbc:TaxExemptionReason'),
  exemptionCode: at.find('cbc:TaxExemptionReasonCode'),
});

export const readPeriod = (at: XmlElement): Period => ({
  at,
  start: at.find('cbc:StartDate'),
  end: at.find('cbc:EndDate'),
  vatPointCode: at.parent?.localName.endsWith('Line') ? undefined : at.find('cbc:DescriptionCode'),
});

export const isCharge = (adjustment: XmlElement) => booleanOf(adjustment.find('cbc:ChargeIndicator'));

const readAdjustment = (at: XmlElement): Adjustment => ({
  at,
  amount: at.find('cbc:Amount'),
  base: at.find('cbc:BaseAmount'),
  reason: at.find('cbc:AllowanceChargeReason'),
  reasonCode: at.find('cbc:AllowanceChargeReasonCode'),
  taxes: each(at, 'cac:TaxCategory', readTax),
});

export function readAdjustments(parent: XmlElement): Adjusted {
  const all = parent.findAll('cac:AllowanceCharge');
  return {
    allowances: all.filter((element) => isCharge(element) === false).map(readAdjustment),
    charges: all.filter((element) => isCharge(element) !== false).map(readAdjustment),
  };
}

export function readLine(at: XmlElement): InvoiceLine {
  const quantity = at.find('cbc:InvoicedQuantity') ?? at.find('cbc:CreditedQuantity');
  const priceBase = at.find('cac:Price/cbc:BaseQuantity');
  const priceUnit = priceBase?.attribute('unitCode');
  const item = at.find('cac:Item');
  const status = at.find('cac:BillingReference/cac:InvoiceDocumentReference/cbc:DocumentStatusCode')?.text;
  return {
    at,
    id: at.find('cbc:ID'),
    informative: status === 'GROUP' || status === 'INFORMATION',
    quantity,
    unit: quantity?.attribute('unitCode'),
    amount: at.find('cbc:LineExtensionAmount'),
    order: at.find('cac:OrderLineReference/cac:OrderReference/cbc:ID'),
    orderLine: at.find('cac:OrderLineReference/cbc:LineID'),
    periods: each(at, 'cac:InvoicePeriod', readPeriod),
    ...readAdjustments(at),
    price: at.find('cac:Price/cbc:PriceAmount'),
    grossPrice: at.find('cac:Price/cac:AllowanceCharge/cbc:BaseAmount'),
    priceBase,
    priceUnits: priceUnit ? [priceUnit] : [],
    taxes: each(item, 'cac:ClassifiedTaxCategory', readTax),
    name: item?.find('cbc:Name'),
    standardIds: each(at, 'cac:Item/cac:StandardItemIdentification/cbc:ID', identifierOf),
    buyerItemId: item?.find('cac:BuyersItemIdentification/cbc:ID'),
    sellerItemId: item?.find('cac:SellersItemIdentification/cbc:ID'),
    classifications: each(item, 'cac:CommodityClassification/cbc:ItemClassificationCode', (code) =>
      identifierOf(code, 'listID'),
    ),
    origin: item?.find('cac:OriginCountry/cbc:IdentificationCode'),
    attributes: each(item, 'cac:AdditionalItemProperty', (property) => ({
      at: property,
      name: property.find('cbc:Name'),
      value: property.find('cbc:Value'),
    })),
  };
}
