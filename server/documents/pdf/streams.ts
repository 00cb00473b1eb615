import { constants, inflateSync } from 'node:zlib';
import type { PDFObject, PDFRawStream } from '@cantoo/pdf-lib';
import { MAX_XML_BYTES } from '../xml/parse';
import { Unreadable } from '../xml/unreadable';
import type { Library } from './parser';

/** Decodes the streams of one PDF, which share one limit. */
export class Inflater {
  private bytesLeft = MAX_XML_BYTES;

  constructor(
    private readonly library: Library,
    private readonly resolve: (object: PDFObject | undefined) => PDFObject | undefined,
  ) {}

  /** Nothing if the stream is damaged, encrypted or in a form that PDF/A forbids. */
  contentOf(stream: PDFRawStream): Buffer | undefined {
    const { PDFArray, PDFName } = this.library;
    const declared = this.resolve(stream.dict.get(PDFName.of('Filter')));
    const filters = declared instanceof PDFArray ? declared.asArray() : declared ? [declared] : [];
    let content: Buffer | undefined = Buffer.from(stream.contents);
    for (const filter of filters) {
      content = content && this.undo(String(this.resolve(filter)).slice(1), content);
      this.bytesLeft -= content?.length ?? 0;
      if (this.bytesLeft <= 0) throw tooLarge();
    }
    return content;
  }

  private undo(filter: string, content: Buffer): Buffer | undefined {
    const { decodePDFRawStream, PDFContext } = this.library;
    try {
      if (filter === 'FlateDecode') {
        return inflateSync(content, { maxOutputLength: this.bytesLeft, finishFlush: constants.Z_SYNC_FLUSH });
      }
      if (filter !== 'ASCII85Decode' && filter !== 'ASCIIHexDecode') return undefined;
      return Buffer.from(decodePDFRawStream(PDFContext.create().stream(content, { Filter: filter })).decode());
    } catch (error) {
      if (error instanceof RangeError) throw tooLarge();
      // A damaged stream costs time too, so only a few are put up with.
      this.bytesLeft -= MAX_XML_BYTES / 16;
      return undefined;
    }
  }
}

const tooLarge = () =>
  new Unreadable('pdf-too-large', `The PDF unpacks to more than ${MAX_XML_BYTES / 2 ** 20} MB.`, 'the whole file');
