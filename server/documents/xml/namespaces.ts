import { interned, remembered } from './remembered';

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';
const UNECE = 'urn:un:unece:uncefact:data:standard';

/** The prefixes that the code writes its paths with. */
export const NAMESPACES = {
  ubl: `${UBL}:Invoice-2`,
  cn: `${UBL}:CreditNote-2`,
  ar: `${UBL}:ApplicationResponse-2`,
  cac: `${UBL}:CommonAggregateComponents-2`,
  cbc: `${UBL}:CommonBasicComponents-2`,
  rsm: `${UNECE}:CrossIndustryInvoice:100`,
  cdar: `${UNECE}:CrossDomainAcknowledgementAndResponse:100`,
  ram: `${UNECE}:ReusableAggregateBusinessInformationEntity:100`,
  udt: `${UNECE}:UnqualifiedDataType:100`,
  qdt: `${UNECE}:QualifiedDataType:100`,
  sbdh: 'http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader',
};

const NAMERS = new Map(
  Object.entries(NAMESPACES).map(([prefix, uri]) => [uri, remembered((name) => interned(`${prefix}:${name}`))]),
);

/** The name of every element in a namespace that we do not know. No path matches it. */
export const FOREIGN = '?';

/** Turns `ID` into `cbc:ID`. */
export const namerFor = (uri: string): ((localName: string) => string) => NAMERS.get(uri) ?? (() => FOREIGN);
