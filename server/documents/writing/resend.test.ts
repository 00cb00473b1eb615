import { expect, test } from 'vitest';
import { writeResend } from '.';
import { bytesOf, documentsIn, edifactFile, invoiceMessage, invoiceSet, x12File, x12Group } from './testing/files';

const x12 = (number) => x12File([x12Group([invoiceSet(number)])]).replaceAll('~', '~\r\n');
const stored = (file, index) => JSON.parse(JSON.stringify(documentsIn(file)[index]));
const resend = (file, index = 0) => writeResend(Buffer.from(file), stored(file, index));

test('each interchange is cut out of its file byte for byte, even among equal envelopes', () => {
  const parts = [
    Buffer.from(x12('A1')),
    Buffer.from(`UNA:+.? '${edifactFile([invoiceMessage('É2')], { syntax: 'UNOC:3' })}`, 'latin1'),
    Buffer.from(x12('€3')),
  ];
  const file = Buffer.concat([Buffer.from('\ufeffSubject: orders\n\n'), ...parts]);
  const resent = parts.map((_, index) => resend(file, index));
  expect(resent.map(bytesOf)).toEqual(parts);
  expect(resent.map(({ type, charset }) => `${type} ${charset}`)).toEqual(['810 utf-8', 'INVOIC latin1', '810 utf-8']);
});

test('every byte above ASCII is resent as it came', () => {
  const high = String.fromCharCode(...Array.from({ length: 128 }, (_, index) => 128 + index));
  const file = Buffer.from(x12('A1').replace('BOLT', high), 'latin1');
  expect(bytesOf(resend(file))).toEqual(file);
});

test('an interchange that a file repeats is resent once', () => {
  expect(resend(x12('A1') + x12('A1')).content).toBe(x12('A1'));
});

test.each([
  ['has no envelope', `${invoiceSet('A1').join('~')}~`],
  ['is cut short', x12('A1').replace(/IEA.*/, '')],
  ['could be either of two', x12('A1') + x12('A1').replace('TDS*1000', 'TDS*2000')],
  ['is in UTF-16', Buffer.from(`\ufeff${x12('A1')}`, 'utf16le')],
])('nothing is resent when the interchange %s', (_, file) => {
  expect(resend(file)).toBeUndefined();
});

test('nothing is resent from another file', () => {
  expect(writeResend(Buffer.from(x12('A2')), stored(x12('A1'), 0))).toBeUndefined();
});
