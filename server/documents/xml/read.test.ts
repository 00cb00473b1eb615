import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { invoice, line, party } from '../en16931/testing/invoice';
import { codesIn, documentIn, refusalOf, SYNTAXES } from '../en16931/testing/read';
import { toUbl } from '../en16931/testing/ubl';
import { maskSecrets } from '../mask';
import { readDocuments } from '../read';
import { MAX_CHILDREN, MAX_DEPTH, MAX_NAME_LENGTH, MAX_XML_BYTES } from './parse';

const SEED = { seed: 16931 };
const declaring = (encoding, xml) => `<?xml version="1.0" encoding="${encoding}"?>\n${xml}`;

const wrapped = (payload) => `<StandardBusinessDocument
    xmlns="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader">
  <StandardBusinessDocumentHeader>
    <Sender><Identifier Authority="iso6523-actorid-upis">0088:4000001000005</Identifier></Sender>
    <Receiver><Identifier Authority="iso6523-actorid-upis">9957:FR32123456789</Identifier></Receiver>
    <DocumentIdentification>
      <InstanceIdentifier>6b1f-22</InstanceIdentifier>
      <CreationDateAndTime>2026-03-01T09:30:15.250+01:00</CreationDateAndTime>
    </DocumentIdentification>
  </StandardBusinessDocumentHeader>${payload}</StandardBusinessDocument>`;

describe.each(SYNTAXES)('in $syntax', ({ write }) => {
  const xml = write(invoice({ seller: party({ name: 'Süd & Söhne – 5 €' }) }));
  const clean = documentIn(xml);

  test.each([
    ['a byte-order mark', `\uFEFF${declaring('UTF-8', xml)}`],
    ['blank lines before the declaration', `\r\n\r\n  ${declaring('UTF-8', xml)}`],
    ['padding with Ctrl-Z and NUL', `\r\n${xml}\r\n\x1a\0\0\r\n`],
    ['Windows line ends', xml.replaceAll('\n', '\r\n')],
    ['UTF-16', iconv.encode(declaring('UTF-16', xml), 'utf-16le', { addBOM: true })],
    ['big-endian UTF-16 without a mark', iconv.encode(declaring('UTF-16', xml), 'utf-16be')],
    ['UTF-8 that is declared as UTF-16', declaring('utf-16', xml)],
    ['Windows-1252', iconv.encode(declaring('windows-1252', xml), 'windows-1252')],
    ['Windows-1252 that is declared as Latin-1', iconv.encode(declaring('ISO-8859-1', xml), 'windows-1252')],
    ['CDATA', xml.replace('Oak shelf', 'Oak <![CDATA[shelf]]>')],
    ['comments, even inside a value', xml.replace('R-2026-17', 'R-2026<!-- year -->-17')],
    ['character references', xml.replaceAll('ü', '&#xFC;')],
    ['a style sheet and a DOCTYPE', `<?xml-stylesheet href="a.xsl"?><!DOCTYPE a SYSTEM "a.dtd">${xml}`],
  ])('a file with %s reads as a clean one', (_, content) => expect(documentIn(content)).toEqual(clean));

  test('prefixes and indentation change nothing', () => {
    const prefixes = fc.uniqueArray(fc.stringMatching(/^[a-w][a-z0-9]{0,4}$/), { minLength: 5, maxLength: 5 });
    const space = fc.string({ unit: fc.constantFrom(' ', '\t', '\n', '\r\n'), maxLength: 4 });
    fc.assert(
      fc.property(prefixes, space, (names, gap) => {
        const usual = ['cac', 'cbc', 'rsm', 'ram', 'udt'];
        const renamed = xml
          .replace(/(?<=<\/?|xmlns:)(cac|cbc|rsm|ram|udt)\b/g, (prefix) => names[usual.indexOf(prefix)])
          .replace(/\n?(<[^>]+>)/g, `${gap}$1${gap}`);
        expect(documentIn(renamed)).toEqual(clean);
      }),
      SEED,
    );
  });

  test('wrapped text and decomposed accents give the same digest', () => {
    expect(documentIn(xml.replace('Oak shelf', 'Oak\n    shelf').normalize('NFD')).digest).toBe(clean.digest);
  });

  test('any other content gives another digest', () => {
    expect(documentIn(xml.replace('Oak', 'Elm')).digest).not.toBe(clean.digest);
    expect(documentIn(xml.replace('C62', 'H87')).digest).not.toBe(clean.digest);
  });

  test("Peppol's wrapper becomes the interchange, and changes nothing else", () => {
    expect(documentIn(wrapped(xml))).toEqual({
      ...clean,
      interchange: {
        sender: { id: '4000001000005', qualifier: '0088' },
        receiver: { id: 'FR32123456789', qualifier: '9957' },
        control: '6b1f-22',
        preparedAt: '2026-03-01T09:30:15',
      },
    });
  });

  test('a damaged file gives a document or a problem, and never throws', () => {
    const junk = fc.oneof(fc.string(), fc.constantFrom('<', '&', '-', '1e9', ']]>', '\0', '<a>', '"'));
    fc.assert(
      fc.property(fc.nat(xml.length), fc.nat(40), junk, (at, length, inserted) => {
        const bytes = Buffer.from(xml.slice(0, at) + inserted + xml.slice(at + length));
        const { documents, problems } = readDocuments(bytes);
        expect([...documents].length + problems.length).toBe(1);
        expect(maskSecrets(bytes).length).toBeGreaterThan(0);
      }),
      { ...SEED, numRuns: 500 },
    );
  });

  test('10,000 lines are all read and all checked', () => {
    const lines = Array.from({ length: 10_000 }, (_, index) => line({ id: String(index), unit: 'box' }));
    const document = documentIn(write(invoice({ lines })));
    expect([document.lines.length, document.problems.length, document.total]).toEqual([10_000, 10_000, '1190000.00']);
  }, 30_000);
});

describe('what cannot be read is refused with its cause', () => {
  const xml = toUbl(invoice());

  test('malformed XML, by line and column', () => {
    expect(refusalOf('\n\n<a>\n  <b></c>\n</a>')).toMatchObject({ code: 'xml-malformed', where: 'line 4, column 9' });
    expect(refusalOf(xml.slice(0, 900)).code).toBe('xml-malformed');
  });

  test.each(['"Oak"', 'SYSTEM "shelf.txt"'])('an entity declared as %s', (definition) => {
    const problem = refusalOf(`<!DOCTYPE Invoice [<!ENTITY wood ${definition}>]>${xml.replace('Oak', '&wood;')}`);
    expect(problem.message).toContain('never expanded');
  });

  test('bytes that are not the UTF-8 they claim to be', () => {
    const where = `line ${xml.split('\n').findIndex((text) => text.includes('ü')) + 1}`;
    expect(refusalOf(Buffer.from(xml, 'latin1'))).toMatchObject({ code: 'xml-encoding', where });
  });

  test('too deep and too large', () => {
    expect(refusalOf('<a>'.repeat(MAX_DEPTH + 1)).code).toBe('xml-too-deep');
    expect(refusalOf(`<a>${'<b/>'.repeat(MAX_CHILDREN + 1)}</a>`).code).toBe('xml-too-large');
    expect(refusalOf(`<a xmlns="${'u'.repeat(MAX_NAME_LENGTH + 1)}"/>`).code).toBe('xml-too-large');
    expect(refusalOf(Buffer.alloc(MAX_XML_BYTES + 1, '<')).code).toBe('xml-too-large');
  });

  test.each([
    ['ApplicationResponse', wrapped('<ApplicationResponse xmlns="urn:example:response"/>')],
    ['Invoice, in no namespace', '<Invoice><ID>1</ID></Invoice>'],
  ])('other XML: %s', (root, content) => {
    expect(refusalOf(content)).toMatchObject({ code: 'xml-not-read', message: expect.stringContaining(root) });
  });

  test('a wrapper with two invoices, so that neither is dropped', () => {
    expect(refusalOf(wrapped(xml + xml)).code).toBe('sbdh-payload');
  });
});

test('the usual prefix on another namespace is not UBL', () => {
  expect(codesIn(toUbl(invoice()).replace('<cbc:ID>', '<cbc:ID xmlns:cbc="urn:example">'))).toEqual(['BR-02']);
});
