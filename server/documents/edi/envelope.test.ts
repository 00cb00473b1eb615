import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { inspect } from '../inspect';
import { MAX_MESSAGE_SEGMENTS, MAX_PROBLEMS, MAX_SEGMENT_BYTES } from './limits';
import {
  codes,
  edifactFile,
  examples,
  hasError,
  isa,
  read,
  readMessage,
  readSet,
  set,
  utf16,
  wrap,
  x12File,
} from './testing/files';

const invoice = (number, control) => set('810', `BIG*20261201*${number}~TDS*100`, control);
const order = (text = 'Tea') => `BGM+220+A1+9'LIN+1++77:EN'IMD+F++:::${text}'QTY+21:2`;
const numbers = ({ documents }) => documents.map(({ number }) => number);

describe.each(examples)('the example $standard/$name', ({ text }) => {
  const [clean] = read(text).documents;

  test('has no problem and is no test', () => expect(clean).toMatchObject({ problems: [], test: false }));

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', utf16(text)],
    ['big-endian UTF-16', utf16(text).swap16()],
    ['indentation and blank lines', text.replaceAll('\n', ' \n\n\t ')],
    ['padding at its end', `${text}\x1a\0\0\0`],
    ['mail headers', `From: edi@mill.example\nSubject: ISA, ST and UNB: test\n\n${text}-- \nRegards`],
  ])('reads the same with %s', (_, file) => {
    const reading = read(file);
    expect(reading.documents).toEqual([clean]);
    expect(hasError(reading)).toBe(false);
  });

  test('only warns without its last terminator', () => {
    const [document] = read(text.trimEnd().slice(0, -1)).documents;
    expect(document).toMatchObject({
      digest: clean.digest,
      problems: [{ severity: 'warning', code: 'missing-terminator' }],
    });
  });
});

describe('several interchanges', () => {
  test('each have their own delimiters', () => {
    const second = x12File(invoice('A3')).replaceAll('*', '|').replaceAll('~', '\n');
    const reading = read(x12File(invoice('A1'), invoice('A2', '0002')) + second);
    expect(numbers(reading)).toEqual(['A1', 'A2', 'A3']);
    expect(reading.documents.map(({ interchange }) => interchange.delimiters.segment)).toEqual(['~', '~', '\n']);
    expect(reading.documents.flatMap(codes)).toEqual([]);
  });

  test('may mix standards, and lack the terminator between them', () => {
    const reading = read(
      `${x12File(invoice('I1')).slice(0, -1)}\n${edifactFile('ORDERS', order())}\ufeff${x12File(invoice('I2'))}`,
    );
    expect(numbers(reading)).toEqual(['I1', 'A1', 'I2']);
    expect(reading.documents.some(hasError)).toBe(false);
  });

  test('are read after one that broke off in mid-segment', () => {
    const broken = x12File(invoice('A1'));
    const reading = read(broken.slice(0, broken.indexOf('TDS') + 5) + x12File(invoice('A2')));
    expect(numbers(reading)).toEqual(['A1', 'A2']);
    expect(reading.documents.map(hasError)).toEqual([true, false]);
  });
});

describe('the envelope', () => {
  test('compares counts and control numbers as numbers', () => {
    expect(read(x12File(invoice('A1')).replace('GE*1*42', 'GE*00001*0042')).documents[0].problems).toEqual([]);
  });

  test("gives a trailer's fault to each document inside, and inspect lists it once", () => {
    const file = x12File(invoice('A1'), invoice('A2', '0002')).replace('GE*2', 'GE*3');
    const fault = { severity: 'error', code: 'message-count', place: { segment: 'GE', element: 1 } };
    expect(read(file).documents).toMatchObject([{ problems: [fault] }, { problems: [fault] }]);
    expect(inspect(Buffer.from(file)).problems).toHaveLength(1);
  });

  test.each([
    ['SE*4*0001', 'SE*5*0001', 'segment-count', 'error'],
    ['SE*4*0001', 'SE*4*1', 'control-mismatch', 'warning'],
    ['IEA*1', 'IEA*2', 'group-count', 'error'],
    ['SE*4*0001~', '', 'missing-trailer', 'error'],
    ['GE*1', 'TDS*1~GE*1', 'stray-segment', 'error'],
    ['*          *00*          *', '**00**', 'isa-length', 'warning'],
    ['*A1~', '*~', 'missing-element', 'error'],
    ['*A1~', `*${'9'.repeat(201)}~`, 'key-too-long', 'error'],
    ['TDS*100', 'tds*100', 'invalid-segment', 'error'],
    ['BIG*20261201', 'BIG*20260230', 'invalid-date', 'error'],
    ['TDS*100~SE*4', 'ITD******20260230~TDS*100~SE*5', 'invalid-date', 'warning'],
  ])('with %s as %s has the problem %s', (from, to, code, severity) => {
    expect(read(x12File(invoice('A1')).replace(from, to)).documents[0].problems[0]).toMatchObject({ code, severity });
  });

  test('names the segment that lost its terminator', () => {
    const [document] = read(
      x12File(set('850', 'BEG*00*SA*P1~N1*BY*Shop~N3*Road')).replaceAll('~', '~\n').replace('Shop~', 'Shop'),
    ).documents;
    expect(document.problems[1]).toMatchObject({ code: 'missing-terminator', place: { segment: 'N1', position: 3 } });
  });

  test.each([
    invoice('A1'),
    invoice('A1').replaceAll('~', '\r\n'),
    wrap(invoice('A1'), 9),
    `GS*IN*MILL*SHOP*20261201*0900*42*X*004010~${invoice('A1')}GE*1*42~`,
    `UNH+1+ORDERS:D:96A:UN'${order()}'UNT+6+1'`,
  ])('may be absent: %j', (file) => {
    const { documents } = read(file);
    expect(documents).toMatchObject([
      { number: 'A1', interchange: undefined, problems: [{ code: 'no-envelope', severity: 'warning' }] },
    ]);
  });

  test('whose header is lost is an error', () => {
    const reading = read(x12File(invoice('A1')).slice(50));
    expect(codes(reading.documents[0])).toContain('missing-header');
  });

  test('flags tests', () => {
    expect(read(x12File(invoice('A1')).replace(isa(), isa(undefined, 'T'))).documents[0].test).toBe(true);
    expect(read(edifactFile('ORDERS', order()).replace("R42'", "R42++++++1'")).documents[0].test).toBe(true);
  });

  test('keeps an unknown type, with its group', () => {
    expect(readSet('214', 'B10*1')).toMatchObject({
      kind: 'other',
      type: '214',
      group: { control: '42' },
      problems: [],
    });
  });

  test.each(['', 'Dear all,\nplease find the order attached.'])('of %j is not found', (file) => {
    expect(read(file)).toMatchObject({ standard: undefined, documents: [], problems: [{ code: 'unknown-format' }] });
  });
});

describe('text', () => {
  test.each([
    ['UNOC', 'latin1', 'Kräuter', []],
    ['UNOD', 'iso-8859-2', 'Sůl mořská', []],
    ['UNOY', 'utf-8', 'Чай', []],
    ['UNOA', 'utf-8', 'Crème', ['character-set']],
    ['UNOW', 'windows-1252', 'Baker’s', ['character-set']],
  ])('declared %s and written in %s is read right', (declared, encoding, text, problems) => {
    const [document] = read(iconv.encode(edifactFile('ORDERS', order(text), `UNB+${declared}:3`), encoding)).documents;
    expect([document.lines[0].description, codes(document)]).toEqual([text, problems]);
  });

  test('keeps released delimiters, and an X12 component separator', () => {
    expect(readMessage('ORDERS', order("1?+1?: it?'s ??x")).lines[0].description).toBe("1+1: it's ?x");
    expect(readSet('850', 'BEG*00*SA*AB>12').number).toBe('AB>12');
  });

  test.each(["UNA:+.?'", "UNA:+.? '\r\n", "UNA:+.?*'"])('follows the service advice %j', (una) => {
    expect(readMessage('ORDERS', order("it?'s"), `${una}UNB+UNOC:3`)).toMatchObject({
      lines: [{ description: "it's" }],
      problems: [],
    });
  });
});

describe('numbers', () => {
  const quantity = (document) => [document.lines[0].quantity, ...codes(document)];

  test.each([
    ['007.50', ['7.50']],
    ['.5', ['0.5']],
    ['3-', ['-3']],
    ['1,234.5', ['1234.5', 'number-format']],
    ['2,5', ['2.5', 'number-format']],
    ['1,234', [undefined, 'ambiguous-number']],
    ['1E3', [undefined, 'invalid-number']],
    ['1 2', [undefined, 'invalid-number']],
  ])('X12 %s is %j', (written, expected) => {
    expect(quantity(readSet('850', `BEG*00*SA*P1~PO1*1*${written}*EA`))).toEqual(expected);
  });

  test.each([
    ["UNA:+,? '", '1,234', ['1.234']],
    ["UNA:+,? '", '1.234', [undefined, 'ambiguous-number']],
    ["UNA:+,? '", '1.5', ['1.5']],
    ['', '1,234', [undefined, 'ambiguous-number']],
    ['', "1,234'PRI+AAA:9,95", ['1.234']],
  ])('EDIFACT after %j, %s is %j', (una, written, expected) => {
    expect(quantity(readMessage('ORDERS', `BGM+220+A1'LIN+1'QTY+21:${written}`, `${una}UNB+UNOC:3`))).toEqual(expected);
  });
});

describe('the digest', () => {
  const x12 = (purpose, number = 'P1') => readSet('850', `BEG*${purpose}*SA*${number}`).digest;
  const edifact = (rest, start) => readMessage('ORDERS', `BGM+220+A1${rest}`, start).digest;

  test("of a copy is its original's, and of a replacement is not", () => {
    expect(new Set([x12('00'), x12('06'), x12('07')]).size).toBe(1);
    expect(new Set([edifact(''), edifact('+9'), edifact('+7'), edifact('+31')]).size).toBe(1);
    expect(new Set([x12('00'), x12('05'), x12('01'), x12('00', 'P2'), edifact(''), edifact('+5')]).size).toBe(6);
  });

  test('ignores the envelope, empty tails and the decimal mark', () => {
    expect(read(set('850', 'BEG*00*SA*P1**', '9999')).documents[0].digest).toBe(x12('00'));
    expect(edifact("'MOA+86:1,50", "UNA:+,? 'UNB+UNOC:3")).toBe(edifact("'MOA+86:1.50:"));
  });
});

describe('limits', () => {
  test('an order of 10,000 lines is read whole', () => {
    const lines = Array.from({ length: 10_000 }, (_, index) => `PO1*${index + 1}*3*EA*0.10**VN*S${index}`);
    const document = readSet('850', `BEG*00*SA*P1~${lines.join('~')}`);
    expect([document.lines.length, document.lines.at(-1).amount, document.problems]).toEqual([10_000, '0.30', []]);
  });

  test('an error after the last listed problem still shows', () => {
    const document = readSet('850', `BEG*00*SA*P1~${'PO1*1~'.repeat(150)}PO1*1*many`);
    expect(document.problems).toHaveLength(MAX_PROBLEMS + 1);
    expect(document.problems.at(-1)).toMatchObject({ severity: 'error', code: 'too-many-errors' });
  });

  test('a header that never completes is given up', () => {
    expect(codes(read('GS*PO*'.repeat(5000)))).toEqual(['unknown-format']);
  });

  test('a segment or a set past its limit is refused', () => {
    expect(codes(readSet('864', `BMG*00~MSG*${'x'.repeat(MAX_SEGMENT_BYTES)}`))).toContain('limit-exceeded');
    expect(codes(readSet('864', `${'MSG~'.repeat(MAX_MESSAGE_SEGMENTS)}MSG`))).toEqual(['limit-exceeded']);
  });
});

test('an interchange without a group may count 0 groups or its sets, but UNZ must count its messages', () => {
  const ungrouped = (count) => read(`${isa()}${invoice('A1')}IEA*${count}*000000042~`).documents[0];
  expect([0, 1, 2].map((count) => codes(ungrouped(count)))).toEqual([
    ['no-group'],
    ['no-group'],
    ['no-group', 'message-count'],
  ]);
  const uncounted = edifactFile('ORDERS', 'BGM+220+P1').replace('UNZ+1', 'UNZ+0');
  expect(codes(read(uncounted).documents[0])).toEqual(['message-count']);
});

test("an INVOIC's own date must be valid, and a value that is read twice is reported once", () => {
  const file = edifactFile('INVOIC', "BGM+380+A1'DTM+137:20261345:102'DTM+13:20261345:102'UNS+S'MOA+77:1x");
  expect(read(file).documents[0].problems.map(({ severity, code, place }) => [severity, code, place.position])).toEqual(
    [
      ['error', 'invalid-date', 3],
      ['error', 'invalid-number', 6],
      ['warning', 'invalid-date', 4],
    ],
  );
});
