import { deflateSync } from 'node:zlib';
import { PDFDocument } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCii } from '../en16931/testing/cii';
import { IBAN, invoice, line } from '../en16931/testing/invoice';
import { documentIn, refusalOf } from '../en16931/testing/read';
import { maskSecrets } from '../mask';
import { readDocuments } from '../read';
import { MAX_XML_BYTES } from '../xml/parse';
import { MAX_STRUCTURE_BYTES } from './objects';

const xml = toCii(invoice({ payment: { means: '58', account: IBAN }, lines: [line({ name: 'Video stream' })] }));
const expected = documentIn(xml);

async function written(attachments, { useObjectStreams = true, password } = {}) {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(`Pay to ${IBAN}`);
  for (const [name, content] of Object.entries(attachments)) await pdf.attach(Buffer.from(content), name);
  if (password) pdf.encrypt({ ownerPassword: password, userPassword: password });
  return Buffer.from(await pdf.save({ useObjectStreams }));
}

/** A PDF as simple writers make it: each stream's length is in the object after it. */
function plain(streams, filter = '') {
  const files = Object.keys(streams).map((name, index) => `<< /F (${name}) /EF << /F ${10 + 2 * index} 0 R >> >>`);
  const objects = Object.values(streams).flatMap((content, index) => [
    `${10 + 2 * index} 0 obj << /Length ${11 + 2 * index} 0 R ${filter} >>\nstream\n`,
    content,
    `\nendstream endobj\n${11 + 2 * index} 0 obj ${Buffer.byteLength(content)} endobj\n`,
  ]);
  const catalog = `%PDF-1.7\n1 0 obj << /Type /Catalog /AF [${files.join(' ')}] >> endobj\n`;
  return Buffer.concat([catalog, ...objects, 'trailer << /Root 1 0 R >>\n%%EOF\n'].map((part) => Buffer.from(part)));
}

test.each([true, false])('a PDF reads as the XML in it (object streams: %s)', async (useObjectStreams) => {
  const pdf = await written({ 'hours.xml': '<hours/>', 'factur-x.xml': xml }, { useObjectStreams });
  expect(documentIn(pdf)).toEqual(expected);
});

test.each(['ZUGFeRD-invoice.xml', 'Rechnung März.xml'])('the attachment may be called %s', async (name) => {
  expect(documentIn(await written({ 'hours.xml': '<hours/>', [name]: xml }))).toEqual(expected);
});

test('an attached PDF does not pass its own invoice off as this one', () => {
  const earlier = plain({ 'a.txt': 'a', 'factur-x.xml': toCii(invoice({ number: 'OTHER' })), 'b.txt': 'b' });
  expect(documentIn(plain({ 'factur-x.xml': xml, 'c.txt': 'c', 'earlier.pdf': earlier }))).toEqual(expected);
});

test('a later revision of the attachment wins', () => {
  const revision = `10 0 obj << /Length ${Buffer.byteLength(xml)} >>\nstream\n${xml}\nendstream endobj\n%%EOF`;
  expect(documentIn(Buffer.concat([plain({ 'factur-x.xml': '<draft/>' }), Buffer.from(revision)]))).toEqual(expected);
});

test('filters are undone in turn', () => {
  const hex = `${deflateSync(xml).toString('hex')}>`;
  expect(documentIn(plain({ 'factur-x.xml': hex }, '/Filter [/ASCIIHexDecode /FlateDecode]'))).toEqual(expected);
});

test('a PDF without an invoice says so, and names what it does hold', async () => {
  expect(refusalOf(await written({})).code).toBe('pdf-without-invoice');
  expect(refusalOf(await written({ 'hours.xml': '<hours/>' })).message).toContain('hours.xml');
});

test('an encrypted PDF and a damaged one are told apart', async () => {
  expect(refusalOf(await written({ 'factur-x.xml': xml }, { password: 'tulip' })).code).toBe('pdf-encrypted');
  expect(refusalOf((await written({ 'factur-x.xml': xml })).subarray(0, 300)).code).toBe('pdf-damaged');
});

test('an attachment that unpacks past the limit is refused', () => {
  const packed = deflateSync(Buffer.alloc(MAX_XML_BYTES + 1), { level: 1 });
  expect(refusalOf(plain({ 'factur-x.xml': packed }, '/Filter /FlateDecode')).code).toBe('pdf-too-large');
});

test('a structure past the limit is refused', () => {
  expect(refusalOf(`%PDF-1.7\n1 0 obj [${' '.repeat(MAX_STRUCTURE_BYTES)}]`).code).toBe('pdf-too-large');
});

test('masking leaves only the masked XML, or nothing of a PDF without any', async () => {
  expect(maskSecrets(await written({ 'factur-x.xml': xml })).toString()).toBe(xml.replace(IBAN, '****'));
  expect(maskSecrets(await written({})).toString()).toMatch(/^The PDF is no Factur-X/);
});

test.each([true, false])('a damaged PDF never throws (object streams: %s)', async (useObjectStreams) => {
  const pdf = await written({ 'factur-x.xml': xml }, { useObjectStreams });
  const damage = fc.array(fc.tuple(fc.nat(pdf.length - 1), fc.nat(255)), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(damage, (changes) => {
      const bytes = Buffer.from(pdf);
      for (const [at, byte] of changes) bytes[at] = byte;
      const { documents, problems } = readDocuments(bytes);
      expect([...documents].length + problems.length).toBe(1);
    }),
    { seed: 16931, numRuns: 300 },
  );
});
