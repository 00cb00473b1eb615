import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseXml } from '../xml/parse';
import { writeRejection } from '.';
import { essenceOf, key, precedent, typed } from './testing/arbitraries';
import {
  bytesOf,
  documentsIn,
  edifactFile,
  invoiceMessage,
  invoiceSet,
  readBack,
  STAMP,
  x12File,
  x12Group,
} from './testing/files';

const reject = (file, message, code = 'price') => writeRejection(documentsIn(file)[0], [{ code, message }], STAMP);
const X12 = x12File([x12Group([invoiceSet('A1')])]);
const EDIFACT = edifactFile([invoiceMessage('A1')]);

test('an 824 names the invoice, its controls and the reason', () => {
  expect(reject(X12, 'Sent twice', 'duplicate-number').content).toContain(
    '~ST*824*0001~BGN*00*7*20260309~OTI*TR*IV*A1*SALES*PAYABLES***42*0001*810~TED*006*Sent twice (duplicate-number)~',
  );
});

test('an APERAK releases its delimiters', () => {
  expect(reject(EDIFACT, "Isn't 1+1: 2?").content).toContain(
    "BGM++7+27'DTM+137:20260309:102'RFF+IV:A1'ERC+PRI'FTX+AAO+++Isn?'t 1?+1?: 2?? (price)'",
  );
});

test('X12 blanks out delimiters and line breaks in free text, and keeps the delimiters', () => {
  expect(reject(X12, '2*3\r\nis~six').content).toContain('~TED*024*2 3 is six (price)~');
});

test('a key that holds a delimiter changes that delimiter alone', () => {
  const { content } = reject(X12.replace('*A1', '*AB:12'), 'No');
  expect(content).toContain('*P*>~GS*');
  expect(content).toContain('OTI*TR*IV*AB:12*');
});

test.each([
  ['TOO HIGH', 'UNOA:3', 'latin1'],
  ['Too high', 'UNOB:3', 'latin1'],
  ['Trop élevé', 'UNOC:3', 'latin1'],
  ['5 € de trop', 'UNOY:4', 'utf-8'],
])('"%s" is sent in %s', (message, syntax, charset) => {
  const written = reject(EDIFACT, message, 'PRICE');
  expect(written.charset).toBe(charset);
  expect(readBack(written).documents[0].interchange.version).toBe(syntax);
});

test('a long reason is split between words, within the lengths of its elements', () => {
  const message = 'The price of this line is above the order. '.repeat(6).trim();
  const [{ advices }] = readBack(reject(X12, message)).documents;
  expect(advices[0].reasons.join(' ')).toContain(`${message} (price)`);
  expect(reject(X12, message).content).not.toMatch(/(TED\*024|NTE\*ZZZ)\*[^~]{61}/);
  const lines = /FTX\+AAO\+\+\+(.*?)'/.exec(reject(EDIFACT, message.repeat(9)).content)[1].split(':');
  expect(lines.map((line) => line.length <= 70)).toEqual([true, true, true, true, true]);
});

test.each([
  ['810', `${invoiceSet('').join('~')}~`],
  ['INVOIC', `${invoiceMessage('').join("'")}'`],
])('an %s with no envelope and no number is rejected all the same', (_, file) => {
  const { documents, problems } = readBack(writeRejection(documentsIn(file)[0], [], STAMP));
  expect(problems).toEqual([]);
  expect(documents[0].advices).toMatchObject([{ verdict: 'rejected' }]);
  expect(documents[0].advices[0].number).toBeUndefined();
});

test('a rejection reads back with the same values, whatever the characters and delimiters', () => {
  const reasons = fc.array(fc.record({ code: key, message: typed }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(precedent({ x12: '810', edifact: 'INVOIC' }), reasons, (invoice, reasons) => {
      const { documents, problems } = readBack(writeRejection(invoice, reasons, STAMP));
      expect(problems).toEqual([]);
      expect(documents).toMatchObject([
        {
          test: invoice.test,
          interchange: { sender: invoice.interchange.receiver, receiver: invoice.interchange.sender },
          supplier: { identifiers: invoice.supplier.identifiers },
          advices: [{ type: invoice.type, number: invoice.number, verdict: 'rejected' }],
        },
      ]);
      const [answer] = documents;
      for (const { message } of reasons) {
        expect(essenceOf(answer.advices[0].reasons.join(''), answer)).toContain(essenceOf(message, answer));
      }
    }),
    { seed: 824, numRuns: 500 },
  );
});

const RESPONSE = 'cac:DocumentResponse/cac:Response';
const REFERENCE = 'cac:DocumentResponse/cac:DocumentReference';
const responseTo = (invoice, reasons) =>
  parseXml(bytesOf(writeRejection({ test: false, problems: [], ...invoice }, reasons, STAMP)));

test('an Invoice Response goes from the buyer to the supplier, with a clarification for each reason', () => {
  const root = responseTo(
    {
      standard: 'ubl',
      type: 'CreditNote',
      nature: 'credit-note',
      number: 'C1',
      interchange: { sender: { id: '912345678', qualifier: '0192' } },
      buyer: { name: 'Shop', identifiers: ['4012345000009'] },
    },
    [
      { code: 'quantity', message: 'Too many' },
      { code: 'BR-CO-10', message: 'Wrong sum' },
    ],
  );
  const endpoint = (party) => root.find(`cac:${party}/cbc:EndpointID`);
  expect(
    ['SenderParty', 'ReceiverParty'].map(endpoint).map((id) => `${id.attribute('schemeID').text}:${id.text}`),
  ).toEqual(['0088:4012345000009', '0192:912345678']);
  expect(root.find(`${RESPONSE}/cbc:ResponseCode`).text).toBe('RE');
  expect(root.findAll(`${RESPONSE}/cac:Status/cbc:StatusReasonCode`).map(({ text }) => text)).toEqual(['QTY', 'OTH']);
  expect(root.find(`${REFERENCE}/cbc:DocumentTypeCode`).text).toBe('381');
});

test('an Invoice Response is written for an invoice that says nothing', () => {
  const root = responseTo({ standard: 'cii', type: 'CrossIndustryInvoice' }, []);
  expect(root.find(`${REFERENCE}/cbc:ID`).text).toBe('NA');
  expect(root.findAll(`${RESPONSE}/cac:Status`)).toHaveLength(1);
});

test("users' text stays text in an Invoice Response", () => {
  fc.assert(
    fc.property(key, typed, (number, message) => {
      const invoice = {
        standard: 'ubl',
        type: 'Invoice',
        number,
        interchange: { sender: { id: number, qualifier: number } },
      };
      const root = responseTo(invoice, [{ code: 'x', message }]);
      expect(root.find(`${REFERENCE}/cbc:ID`).text).toBe(number);
      expect(root.find('cac:ReceiverParty/cbc:EndpointID').attribute('schemeID').text).toBe(number);
      const reason = root.find(`${RESPONSE}/cac:Status/cbc:StatusReason`).text;
      expect(essenceOf(reason, invoice)).toBe(essenceOf(`${message}(x)`, invoice));
    }),
    { seed: 111, numRuns: 200 },
  );
});
