import type { PDFObject, PDFRawStream } from '@cantoo/pdf-lib';
import { isXml } from '../xml/text';
import { Unreadable } from '../xml/unreadable';
import { PdfObjects } from './objects';

/** The names that Factur-X, ZUGFeRD and XRechnung prescribe. */
const INVOICE_NAME = /^(factur-x|zugferd-invoice|xrechnung)\.xml$/i;
const INVOICE_NAMESPACE = /CrossIndustryInvoice|ubl:schema:xsd:(Invoice|CreditNote)/;

/** Some writers put a few bytes before the header, which readers accept within the first kilobyte. */
export const isPdf = (bytes: Buffer): boolean =>
  !isXml(bytes) && /(^|[^\x20-\x7e])%PDF-\d/.test(bytes.toString('latin1', 0, 1024));

interface Attachment {
  name: string;
  stream: PDFRawStream;
}

/** From the catalog's associated files and its tree of embedded files. */
function attachmentsOf(pdf: PdfObjects): Attachment[] {
  const { PDFArray, PDFHexString, PDFRawStream, PDFString } = pdf.library;
  const attachments = new Map<PDFRawStream, string>();
  // A set visits what is added to it while it is walked, and visits it once.
  const nodes = new Set<PDFObject | undefined>([
    pdf.entry(pdf.catalog, 'AF'),
    pdf.entry(pdf.entry(pdf.catalog, 'Names'), 'EmbeddedFiles'),
  ]);
  for (const node of nodes) {
    if (node instanceof PDFArray) for (const item of node.asArray()) nodes.add(pdf.resolve(item));
    nodes.add(pdf.entry(node, 'Names')).add(pdf.entry(node, 'Kids'));
    const files = pdf.entry(node, 'EF');
    const stream = pdf.entry(files, 'F') ?? pdf.entry(files, 'UF');
    const name = pdf.entry(node, 'UF') ?? pdf.entry(node, 'F');
    if (stream instanceof PDFRawStream && (name instanceof PDFString || name instanceof PDFHexString)) {
      attachments.set(stream, name.asString().length < 2000 ? name.decodeText() : '');
    }
  }
  return [...attachments].map(([stream, name]) => ({ name, stream }));
}

function whyNone(bytes: Buffer, pdf: PdfObjects, attachments: Attachment[]): Unreadable {
  const unreadable = (code: string, message: string) => new Unreadable(code, message, 'the whole file');
  if (/\/Encrypt[\s<]/.test(bytes.toString('latin1'))) {
    return unreadable('pdf-encrypted', 'The PDF is encrypted, which Factur-X forbids. Ask for it without protection.');
  }
  if (!pdf.catalog || !bytes.includes('%%EOF') || attachments.some(({ name }) => INVOICE_NAME.test(name))) {
    return unreadable('pdf-damaged', 'The PDF is damaged or cut short, and no invoice can be taken out of it.');
  }
  const names = attachments.slice(0, 10).map(({ name }) => name);
  const holds = names.length > 0 ? `Its attachments (${names.join(', ')}) hold` : 'It holds';
  return unreadable(
    'pdf-without-invoice',
    `The PDF is no Factur-X or ZUGFeRD invoice. ${holds} no invoice in XML, and its pages are not read.`,
  );
}

/** The invoice that a Factur-X or ZUGFeRD file carries, as it was attached. */
export function embeddedXml(bytes: Buffer): Buffer {
  const pdf = new PdfObjects(bytes);
  const attachments = attachmentsOf(pdf);
  const named = attachments.find(({ name }) => INVOICE_NAME.test(name));
  for (const { stream } of named ? [named] : attachments.filter(({ name }) => /\.xml$/i.test(name))) {
    const content = pdf.inflater.contentOf(stream);
    if (content?.length && (named || INVOICE_NAMESPACE.test(content.toString('latin1')))) return content;
  }
  throw whyNone(bytes, pdf, attachments);
}
