import { checkDecimals } from '../en16931/rules/decimals';
import { atMost, type Check, everywhere, exactlyOnce, forbidden, once, oneValue, required, when } from '../xml/checks';
import type { XmlElement } from '../xml/element';
import { isInvoicedObject } from './invoice';
import { isCharge } from './lines';
import { registrationsOf } from './parties';

const SELLER = 'cac:AccountingSupplierParty/cac:Party';
const BUYER = 'cac:AccountingCustomerParty/cac:Party';
const PARTY_ID = 'cac:PartyIdentification/cbc:ID';

const registrations = (path: string, tax: 'vat' | 'other') => (root: XmlElement) =>
  root.findAll(path).flatMap((party) => registrationsOf(party, tax));

const isCreditorId = (id: XmlElement) => id.attribute('schemeID')?.text.toUpperCase() === 'SEPA';

const amountDecimals: Check = (amount, report) => {
  const isPrice = amount.localName.endsWith('PriceAmount') || amount.parent?.parent?.name === 'cac:Price';
  if (!isPrice) checkDecimals({ report }, 'UBL-DT-01', amount, amount.localName);
};

const documentType: Check = (reference, report) => {
  const type = reference.find('cbc:DocumentTypeCode');
  const isProject = type?.text === '50' && reference.parent?.localName === 'CreditNote';
  const stray = type ?? reference.find('cbc:ID')?.attribute('schemeID');
  if (stray && !isProject && !isInvoicedObject(reference)) {
    const message = 'Only an invoiced object (type 130), or the project of a credit note (50), has a type or a scheme.';
    report('UBL-SR-43', stray, message);
  }
};

/** Each of the payee's three cardinality rules also demands a name other than the seller's. */
const payeeIsNotSeller: Check = (root, report) => {
  const payee = root.find('cac:PayeeParty');
  if (!payee) return;
  const name = payee.find('cac:PartyName/cbc:Name');
  if (name && name.text !== root.find(`${SELLER}/cac:PartyLegalEntity/cbc:RegistrationName`)?.text) return;
  for (const rule of ['UBL-SR-19', 'UBL-SR-20', 'UBL-SR-21']) {
    report(rule, name ?? payee, "The payee needs a name that differs from the seller's.");
  }
};

const DOCUMENT = [
  payeeIsNotSeller,
  once('UBL-SR-01', 'cac:ContractDocumentReference/cbc:ID'),
  once('UBL-SR-02', 'cac:ReceiptDocumentReference/cbc:ID'),
  once('UBL-SR-03', 'cac:DespatchDocumentReference/cbc:ID'),
  atMost('UBL-SR-04', 1, 'The invoiced object (BT-18)', (root) =>
    root.findAll('cac:AdditionalDocumentReference').filter(isInvoicedObject),
  ),
  once('UBL-SR-05', 'cac:PaymentTerms/cbc:Note'),
  once('UBL-SR-08', 'cac:InvoicePeriod'),
  once('UBL-SR-09', `${SELLER}/cac:PartyLegalEntity/cbc:RegistrationName`),
  once('UBL-SR-10', `${SELLER}/cac:PartyName/cbc:Name`),
  once('UBL-SR-11', `${SELLER}/cac:PartyLegalEntity/cbc:CompanyID`),
  atMost('UBL-SR-12', 1, "The seller's VAT identifier (BT-31)", registrations(SELLER, 'vat')),
  atMost('UBL-SR-13', 1, "The seller's tax registration (BT-32)", registrations(SELLER, 'other')),
  once('UBL-SR-14', `${SELLER}/cac:PartyLegalEntity/cbc:CompanyLegalForm`),
  once('UBL-SR-15', `${BUYER}/cac:PartyLegalEntity/cbc:RegistrationName`),
  once('UBL-SR-16', `${BUYER}/${PARTY_ID}`),
  once('UBL-SR-17', `${BUYER}/cac:PartyLegalEntity/cbc:CompanyID`),
  atMost('UBL-SR-18', 1, "The buyer's VAT identifier (BT-48)", registrations(BUYER, 'vat')),
  once('UBL-SR-24', 'cac:Delivery'),
  atMost('UBL-SR-29', 1, 'The SEPA creditor identifier (BT-90)', (root) =>
    [SELLER, BUYER, 'cac:PayeeParty'].flatMap((party) => root.findAll(`${party}/${PARTY_ID}`)).filter(isCreditorId),
  ),
  once('UBL-SR-39', 'cac:ProjectReference/cbc:ID'),
  once('UBL-SR-40', `${BUYER}/cac:PartyName/cbc:Name`),
  atMost('UBL-SR-42', 2, "The seller's PartyTaxScheme", (root) => root.findAll(`${SELLER}/cac:PartyTaxScheme`)),
  oneValue('UBL-SR-44', 'cac:PaymentMeans/cbc:PaymentID'),
  once('UBL-SR-45', 'cac:PaymentMeans/cbc:PaymentDueDate'),
  atMost('UBL-SR-46', 1, 'The name of the means of payment (BT-82)', (root) =>
    root.findAll('cac:PaymentMeans/cbc:PaymentMeansCode').flatMap((code) => code.attribute('name') ?? []),
  ),
  oneValue('UBL-SR-47', 'cac:PaymentMeans/cbc:PaymentMeansCode'),
  once('UBL-SR-49', 'cac:InvoicePeriod/cbc:DescriptionCode'),
  once('UBL-SR-54', 'cac:PaymentMeans/cac:CardAccount'),
  once('UBL-SR-55', 'cac:PaymentMeans/cac:PaymentMandate'),
  once('UBL-SR-56', 'cac:OriginatorDocumentReference/cbc:ID'),
];

const LINE = [
  once('UBL-SR-34', 'cbc:Note'),
  once('UBL-SR-35', 'cac:OrderLineReference/cbc:LineID'),
  once('UBL-SR-36', 'cac:InvoicePeriod'),
  once('UBL-SR-37', 'cac:Price/cac:AllowanceCharge/cbc:Amount'),
  exactlyOnce('UBL-SR-48', 'cac:Item/cac:ClassifiedTaxCategory'),
  once('UBL-SR-50', 'cac:Item/cbc:Description'),
  once('UBL-SR-52', 'cac:DocumentReference'),
];

const ADDRESS = [once('UBL-SR-51', 'cac:AddressLine')];

/** The fatal ones among the UBL-SR, UBL-DT and UBL-CR rules. */
export const checkUblSyntax = everywhere({
  'ubl:Invoice': DOCUMENT,
  'cn:CreditNote': DOCUMENT,
  'cac:InvoiceLine': LINE,
  'cac:CreditNoteLine': LINE,
  'cac:PostalAddress': ADDRESS,
  'cac:Address': ADDRESS,
  'cac:AdditionalDocumentReference': [
    once('UBL-SR-33', 'cbc:DocumentDescription'),
    documentType,
    when(
      isInvoicedObject,
      forbidden('UBL-CR-666', 'cac:Attachment', ' of type 130'),
      forbidden('UBL-CR-673', 'cbc:DocumentDescription', ' of type 130'),
    ),
  ],
  'cac:AllowanceCharge': [
    when((element) => isCharge(element) === false, once('UBL-SR-30', 'cbc:AllowanceChargeReason')),
    when(isCharge, once('UBL-SR-31', 'cbc:AllowanceChargeReason')),
  ],
  'cac:BillingReference': [
    once('UBL-SR-06', 'cac:InvoiceDocumentReference'),
    required('UBL-SR-07', 'cac:InvoiceDocumentReference/cbc:ID'),
  ],
  'cac:Delivery': [once('UBL-SR-25', 'cac:DeliveryParty/cac:PartyName/cbc:Name')],
  'cac:PartyTaxScheme': [required('UBL-SR-53', 'cac:TaxScheme/cbc:ID'), required('UBL-SR-53', 'cbc:CompanyID')],
  'cac:PayeeParty': [
    once('UBL-SR-19', 'cac:PartyName/cbc:Name'),
    atMost('UBL-SR-20', 1, "The payee's identifier (BT-60)", (payee) =>
      payee.findAll(PARTY_ID).filter((id) => !isCreditorId(id)),
    ),
    once('UBL-SR-21', 'cac:PartyLegalEntity/cbc:CompanyID'),
  ],
  'cac:PaymentMeans': [
    once('UBL-SR-26', 'cbc:PaymentID'),
    once('UBL-SR-27', 'cbc:PaymentMeansCode'),
    once('UBL-SR-28', 'cac:PaymentMandate/cbc:ID'),
  ],
  'cac:TaxRepresentativeParty': [
    once('UBL-SR-22', 'cac:PartyName/cbc:Name'),
    once('UBL-SR-23', 'cac:PartyTaxScheme/cbc:CompanyID'),
  ],
  'cac:TaxSubtotal': [once('UBL-SR-32', 'cac:TaxCategory/cbc:TaxExemptionReason')],
  '*Amount': [amountDecimals],
  '*BinaryObject': [required('UBL-DT-06', '@mimeCode'), required('UBL-DT-07', '@filename')],
});
