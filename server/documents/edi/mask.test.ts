import { describe, expect, test } from 'vitest';
import { maskSecrets } from '../mask';
import { edifactFile, examples, read, set, utf16, wrap, x12File } from './testing/files';

// Every secret is made of Q and 7, which nothing else in these files holds.
const x12 = x12File(
  set(
    '820',
    'BPR*C*10*C*ACH*CTX*01*777777777*DA*7777Q***01*777777777*DA*77777*20261222~TRN*1*PAY1~REF*11*7777777~RMR*IV*I1**10',
  ),
).replace('00*          *00*          ', '03*QQQQ7777  *01*Q7Q7Q7Q7Q7');
const edifact = edifactFile(
  'REMADV',
  "BGM+481+PAY1'FII+RB+Q77?+77:QQ+7777'FTX+AAI'RFF+PY:7777'UNS+S'MOA+12:10",
).replace("R42'", "R42+QQ?'77:AA'");
const masked = (file) => maskSecrets(Buffer.from(file)).toString('latin1');

describe.each([
  ['X12', x12],
  ['EDIFACT', edifact],
])('%s secrets', (_, file) => {
  test('are in neither the model nor the masked file, which reads as before', () => {
    const { digest: _digest, ...before } = read(file).documents[0];
    expect(JSON.stringify(before)).not.toMatch(/QQ|77/);
    expect(masked(file)).not.toMatch(/[Q7]/);
    expect(read(masked(file)).documents).toMatchObject([{ ...before, problems: [] }]);
  });

  test('are masked under any wrapping, which stays', () => {
    for (let width = 1; width < 130; width++) {
      expect(masked(wrap(file, width, '\r\n')).replaceAll('\r\n', ''), `width ${width}`).not.toMatch(/[Q7]/);
    }
    expect(masked(wrap(file, 80))).toBe(wrap(masked(file), 80));
  });

  test('are masked in UTF-16', () => {
    expect(maskSecrets(utf16(`é😀\n${file}`))).toEqual(utf16(`é😀\n${masked(file)}`));
  });

  test('are masked wherever the file is cut off or starts', () => {
    for (let at = 0; at < file.length; at++) {
      expect(masked(file.slice(0, at)), `cut at ${at}`).not.toMatch(/[Q7]/);
      expect(masked(file.slice(at)), `started at ${at}`).not.toMatch(/[Q7]/);
    }
  });

  test('are masked when a terminator, or a separator of the ISA or BPR, is lost', () => {
    for (const { index } of file.matchAll(/[~']|(?<=(?:ISA|BPR)\*[^~]*)\*/g)) {
      const damaged = file.slice(0, index) + file.slice(index + 1);
      expect(masked(damaged), damaged).not.toMatch(/[Q7]{2}/);
    }
  });
});

test('a credential in a transport header is masked', () => {
  expect(masked(`Authorization: Basic Q7Q7\n\n${x12}`)).not.toMatch(/[Q7]/);
});

test('a file without secrets stays as it is', () => {
  for (const { text } of examples.filter(({ name }) => !name.includes('remittance'))) expect(masked(text)).toBe(text);
  const order = x12File(set('850', 'BEG*00*SA*P1~N1*BY*VISA*92*SHOP~REF*DP*038'));
  expect(masked(order)).toBe(order);
  const note = edifactFile(
    'ORDERS',
    "BGM+220+A1'NAD+SU+++SAMSUNG+Road+Town++1234+KR'FTX+AAI+++Lieferung'LIN+1'QTY+21:1'UNS+S",
  );
  expect(masked(note)).toBe(note);
});

test('the elements of a segment with an invalid tag are masked', () => {
  for (const tag of ['B PR', 'BPRR', '#PR', '']) {
    const file = x12.replace('BPR', tag);
    expect(masked(edifact + file + edifact), tag).not.toMatch(/[Q7]/);
    expect(masked(file)).toContain('TRN*1*PAY1');
  }
  expect(masked(edifact.replace('FII', 'F II'))).not.toMatch(/[Q7]/);
});

describe('an IBAN in free text', () => {
  const IBAN = 'DE02 1203 0000 0000 2020 51';
  const hidden = (text) => text.replace(IBAN, IBAN.replace(/\w/g, 'X'));
  const files = [
    x12File(set('864', `BMG*00~MIT*1~MSG*Order PO12 ${IBAN} BIC BYLADEM1001`)),
    x12File(set('850', `BEG*00*SA*P1~PO1*1*1*EA*1**VP*A~PID*F****Pay to ${IBAN}`)),
    edifactFile('APERAK', `BGM+313+A1+27'RFF+ON:P1'ERC+1'FTX+AAO+++Pay to ${IBAN}`),
  ];

  test.each([...files, `Dear Sir, pay to ${IBAN}.`])('is masked in place: %#', (file) => {
    expect(masked(file)).toBe(hidden(file));
    expect(maskSecrets(utf16(file))).toEqual(utf16(hidden(file)));
    for (const width of [7, 40, 80]) expect(masked(wrap(file, width, '\r\n'))).toBe(wrap(hidden(file), width, '\r\n'));
  });

  test.each(files)('is not in the model: %#', (file) => {
    expect(JSON.stringify(read(file).documents)).toContain('****');
    expect(JSON.stringify(read(file).documents)).not.toContain('1203 0000');
  });

  test('needs its country and its checksum', () => {
    const text = 'DE03120300000000202051 PO65000000000000001';
    expect(masked(text)).toBe(text);
  });
});
