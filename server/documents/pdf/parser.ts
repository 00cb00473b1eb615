import { createRequire } from 'node:module';
import type * as PdfLib from '@cantoo/pdf-lib';
import { Unreadable } from '../xml/unreadable';

export type Library = typeof PdfLib;

/** The library keeps every name that it meets for as long as the process lives, so it only gets to see these. */
const NAMES_READ = new Set(
  `Type Catalog ObjStm First Length Filter FlateDecode ASCII85Decode ASCIIHexDecode
  AF Names Kids EmbeddedFiles EF F UF`.split(/\s+/),
);
const ENDS_NAME = new Set(Buffer.from('\0\t\n\f\r ()<>[]{}/%'));
const IN_NUMBER = new Set(Buffer.from('+-.0123456789'));
const STREAM_END = 'endstream';

/** The library's own walk through a file is asynchronous and inflates without limit, so only its parser is used. */
function defineParser({ PDFParser, PDFName, PDFRef }: Library) {
  return class extends PDFParser {
    private lastDictionary: PdfLib.PDFDict | undefined;

    /**
     * `spend` is told of each byte that is parsed, which leaves out the content of streams, and may refuse it.
     * `lengths` gives the values that an object, known by its number, may have.
     */
    constructor(
      private readonly source: Buffer,
      spend: () => void,
      private readonly lengths?: ReadonlyMap<number, number[]>,
    ) {
      super(source);
      const next = this.bytes.next.bind(this.bytes);
      this.bytes.next = () => {
        spend();
        return next();
      };
    }

    /** Where the last object ended, or broke off. */
    get offset(): number {
      return this.bytes.offset();
    }

    objectAt(offset: number): PdfLib.PDFObject | undefined {
      this.bytes.moveTo(offset);
      try {
        return this.parseObject();
      } catch (error) {
        if (error instanceof Unreadable) throw error;
        // A damaged font or page is no reason to give up on the invoice.
        return undefined;
      }
    }

    protected override parseName(): PdfLib.PDFName {
      this.bytes.assertNext('/'.charCodeAt(0));
      const start = this.offset;
      while (!this.bytes.done() && !ENDS_NAME.has(this.bytes.peek())) this.bytes.next();
      const name = this.source.toString('latin1', start, this.offset);
      return PDFName.of(NAMES_READ.has(name) ? name : 'Other');
    }

    /** The library's own writes a line to the console for each large number. */
    protected override parseRawNumber(): number {
      const start = this.offset;
      while (IN_NUMBER.has(this.bytes.peek())) this.bytes.next();
      return Number.parseFloat(this.source.toString('latin1', start, this.offset)) || 0;
    }

    protected override parseDict(): PdfLib.PDFDict {
      this.lastDictionary = super.parseDict();
      return this.lastDictionary;
    }

    /**
     * For a stream whose length is in another object. The library searches for keywords, and is misled by an
     * uncompressed attachment that holds them: another PDF, or XML with the word "stream" in it.
     */
    protected override findEndOfStreamFallback(): number {
      const reference = this.lastDictionary?.get(PDFName.of('Length'));
      const lengths = reference instanceof PDFRef ? this.lengths?.get(reference.objectNumber) : undefined;
      const stated = lengths
        ?.map((length) => this.offset + length)
        .find((end) => this.source.subarray(end, end + STREAM_END.length + 2).includes(STREAM_END));
      const found = stated ?? this.source.indexOf(STREAM_END, this.offset);
      const end = found < 0 ? this.source.length : found;
      this.bytes.moveTo(end);
      return end;
    }
  };
}

let loaded: { library: Library; Parser: ReturnType<typeof defineParser> } | undefined;

/** Loads the library with the first PDF, as that takes longer than reading an EDI file does. */
export function pdfTools(): NonNullable<typeof loaded> {
  if (!loaded) {
    const library: Library = createRequire(import.meta.url)('@cantoo/pdf-lib');
    loaded = { library, Parser: defineParser(library) };
  }
  return loaded;
}
