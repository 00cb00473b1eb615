import type * as PdfLib from '@cantoo/pdf-lib';
import { Unreadable } from '../xml/unreadable';
import { pdfTools } from './parser';
import { Inflater } from './streams';

const MAX_OBJECTS = 500_000;
const MAX_DAMAGED = 10_000;
/** Parsed, a byte of structure takes twenty or more of memory. */
export const MAX_STRUCTURE_BYTES = 16 * 2 ** 20;

const OBJECT_HEADER = String.raw`(?<!\d)(\d{1,10})\s{1,9}\d{1,5}\s{1,9}obj`;
const MOST_NAMESAKES = 16;

const tooMany = () =>
  new Unreadable('pdf-too-large', `The PDF has more than ${MAX_OBJECTS} objects.`, 'the whole file');

/** The objects that are whole numbers. Revisions and attached PDFs reuse object numbers, so each has a list. */
function lengthsIn(text: string): Map<number, number[]> {
  const lengths = new Map<number, number[]>();
  for (const [, number, value] of text.matchAll(new RegExp(String.raw`${OBJECT_HEADER}\s*(\d{1,10})\s*endobj`, 'g'))) {
    const known = lengths.get(Number(number)) ?? [];
    if (known.length < MOST_NAMESAKES) lengths.set(Number(number), [...known, Number(value)]);
    if (lengths.size > MAX_OBJECTS) throw tooMany();
  }
  return lengths;
}

/** A PDF's objects, read in file order so that a later revision wins and a broken cross-reference table is harmless. */
export class PdfObjects {
  readonly library = pdfTools().library;
  readonly inflater = new Inflater(this.library, (object) => this.resolve(object));
  catalog: PdfLib.PDFObject | undefined;
  private readonly byNumber = new Map<number, PdfLib.PDFObject>();
  private count = 0;
  private damaged = 0;
  private parsedBytes = 0;
  private readonly spend = () => {
    if (++this.parsedBytes <= MAX_STRUCTURE_BYTES) return;
    const message = `The PDF's structure, without its streams, is larger than ${MAX_STRUCTURE_BYTES / 2 ** 20} MB.`;
    throw new Unreadable('pdf-too-large', message, 'the whole file');
  };

  constructor(bytes: Buffer) {
    const text = bytes.toString('latin1');
    const parser = new (pdfTools().Parser)(bytes, this.spend, lengthsIn(text));
    const header = new RegExp(OBJECT_HEADER, 'g');
    for (let match = header.exec(text); match; match = header.exec(text)) {
      const object = parser.objectAt(header.lastIndex);
      header.lastIndex = Math.max(header.lastIndex, parser.offset);
      this.keep(Number(match[1]), object);
      if (object instanceof this.library.PDFRawStream && this.isOfType(object.dict, 'ObjStm')) this.unpack(object);
    }
  }

  resolve(object: PdfLib.PDFObject | undefined): PdfLib.PDFObject | undefined {
    return object instanceof this.library.PDFRef ? this.byNumber.get(object.objectNumber) : object;
  }

  /** The entry of a dictionary, and nothing for any other object. */
  entry(object: PdfLib.PDFObject | undefined, key: string): PdfLib.PDFObject | undefined {
    const { PDFDict, PDFName } = this.library;
    return object instanceof PDFDict ? this.resolve(object.get(PDFName.of(key))) : undefined;
  }

  private isOfType(object: PdfLib.PDFObject, type: string): boolean {
    return this.entry(object, 'Type') === this.library.PDFName.of(type);
  }

  private keep(number: number, object: PdfLib.PDFObject | undefined): void {
    if (++this.count > MAX_OBJECTS) throw tooMany();
    if (!object && ++this.damaged > MAX_DAMAGED)
      throw new Unreadable('pdf-damaged', `The PDF has more than ${MAX_DAMAGED} damaged objects.`, 'the whole file');
    if (!object) return;
    this.byNumber.set(number, object);
    if (this.isOfType(object, 'Catalog')) this.catalog = object;
  }

  /** An object stream starts with pairs of an object's number and its offset from `First`. */
  private unpack(stream: PdfLib.PDFRawStream): void {
    const first = this.entry(stream.dict, 'First');
    const content = this.inflater.contentOf(stream);
    if (!content || !(first instanceof this.library.PDFNumber)) return;
    const index = content.toString('latin1', 0, Math.min(first.asNumber(), MAX_OBJECTS * 20));
    const entries = [...index.matchAll(/(?<!\d)(\d{1,10})\s+(\d{1,10})/g)].map(([, number, offset]) => ({
      number: Number(number),
      start: first.asNumber() + Number(offset),
    }));
    entries.sort((a, b) => a.start - b.start);
    for (const [position, { number, start }] of entries.entries()) {
      const parser = new (pdfTools().Parser)(content.subarray(start, entries[position + 1]?.start), this.spend);
      this.keep(number, parser.objectAt(0));
    }
  }
}
