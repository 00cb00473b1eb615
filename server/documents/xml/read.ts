import { readCii } from '../cii/invoice';
import { checkCiiSyntax } from '../cii/syntax-rules';
import { readCxml } from '../cxml/read';
import { beforeParsing } from '../cxml/secrets';
import { checkKeys, documentOf } from '../en16931/document';
import { findingsOf } from '../en16931/findings';
import type { Invoice } from '../en16931/invoice';
import { validate } from '../en16931/validate';
import type { BusinessDocument, Interchange, Reading, Standard } from '../model';
import { embeddedXml, isPdf } from '../pdf/embedded-xml';
import { readApplicationResponse } from '../status/application-response';
import { readCdar } from '../status/cdar';
import { readUbl } from '../ubl/invoice';
import { checkUblSyntax } from '../ubl/syntax-rules';
import type { Check } from './checks';
import { digestOf } from './digest';
import type { XmlElement } from './element';
import { parseXml } from './parse';
import { unwrap } from './sbdh';
import { isXml } from './text';
import { Unreadable } from './unreadable';
import { checkValueTypes } from './value-types';

type Reader = (root: XmlElement, interchange?: Interchange) => BusinessDocument;

function invoiceReader(standard: Standard, map: (root: XmlElement) => Invoice, checkSyntax: Check): Reader {
  return (root, interchange) => {
    const invoice = map(root);
    const problems = [
      ...findingsOf((report) => checkValueTypes(root, report)),
      ...findingsOf((report) => checkKeys(invoice, report)),
      ...validate(invoice, (report) => checkSyntax(root, report)),
    ];
    return documentOf(invoice, { standard, type: root.localName, interchange, digest: digestOf(root), problems });
  };
}

/** By root element. Another kind of XML document needs a line here, and its namespace in `NAMESPACES`. */
const READERS = new Map<string, Reader>([
  ['ubl:Invoice', invoiceReader('ubl', readUbl, checkUblSyntax)],
  ['cn:CreditNote', invoiceReader('ubl', readUbl, checkUblSyntax)],
  ['rsm:CrossIndustryInvoice', invoiceReader('cii', readCii, checkCiiSyntax)],
  ['ar:ApplicationResponse', readApplicationResponse],
  ['cdar:CrossDomainAcknowledgementAndResponse', readCdar],
]);

/** Reads the document at an element that has been parsed already. */
export function readElement(root: XmlElement): BusinessDocument {
  const { payload, interchange } = unwrap(root);
  const read = payload.localName.toLowerCase() === 'cxml' ? readCxml : READERS.get(payload.name);
  if (read) return read(payload, interchange);
  const { namespace } = payload;
  throw new Unreadable(
    'xml-not-read',
    `XML whose root element is ${payload.localName}, in ${namespace ? `the namespace ${namespace}` : 'no namespace'}, ` +
      'is not read. Invoices are read in UBL 2, in CII D16B or later, and in cXML.',
    payload.where,
  );
}

export const isXmlOrPdf = (bytes: Buffer): boolean => isXml(bytes) || isPdf(bytes);

/** Reads an XML file, or the XML inside a PDF. */
export function readXml(bytes: Buffer): Reading {
  try {
    const document = readElement(parseXml(isXml(bytes) ? beforeParsing(bytes) : embeddedXml(bytes)));
    return { standard: document.standard, documents: [document], problems: [] };
  } catch (error) {
    if (error instanceof Unreadable) return { documents: [], problems: [error.problem] };
    throw error;
  }
}
