// The limits of docs/limits.md that no reader's own tests hold.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { parseJson } from '../server/api/body';
import { inspect } from '../server/documents/inspect';
import { maskSecrets } from '../server/documents/mask';
import { valueIn } from '../server/engine/evaluate';
import { parseExpression } from '../server/engine/expression';
import { readOutline } from '../server/engine/outline';
import { readPartners } from '../server/partners/read';
import { readReference } from '../server/reference/read';
import { parseOwn } from '../server/runtime/definitions';
import { runCli, tempFolder } from '../server/runtime/testing';

const MiB = 2 ** 20;
const numbered = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');
const refusalOf = (text) => inspect(Buffer.from(text)).problems[0].message;
const partners = (text) => readPartners(Buffer.from(text)).changes.map(({ change }) => change);
const items = (text) => readReference('items', Buffer.from(text)).rows;

describe('XML', () => {
  test('an element may have 200 attributes', () => {
    const element = (count) => `<a ${numbered(count, (index) => `b${index}="" `)}/>`;
    expect(refusalOf(element(200))).toContain('is not read');
    expect(refusalOf(element(201))).toBe('An element has more than 200 attributes.');
  });

  test('a text of a million references takes little more memory than its size', async () => {
    const file = join(tempFolder(), 'references.xml');
    writeFileSync(file, `<a>${'x&lt;'.repeat(1_500_000)}</a>`);
    const { status, stdout } = await runCli(['inspect', file], { env: { NODE_OPTIONS: '--max-old-space-size=80' } });
    expect([status, stdout]).toEqual([1, expect.stringContaining('xml-not-read')]);
  });

  test.each([
    ['<a>', 64, 'The XML is larger than 64 MB.'],
    ['cxml-base64=', 32, 'The form is larger than 32 MB.'],
  ])('a file that begins %s is neither read nor shown past %d MiB', (start, size, message) => {
    const file = Buffer.alloc(size * MiB + 1, 'A');
    file.write(start);
    expect(inspect(file).problems).toMatchObject([{ code: 'xml-too-large', message }]);
    expect(maskSecrets(file).toString()).toBe(`${message} Only an admin can download it.\n`);
  });
});

describe('EDI', () => {
  const opening = "UNB+UNOC:3+A+B+270131:0930+1'";

  test('a segment that is too long is the first thing said of its document', () => {
    const file = `${opening}UNH+1+ORDERS:D:96A:UN'BGM+${'A'.repeat(MiB)}'UNT+3+1'UNZ+1+1'`;
    expect(refusalOf(file)).toContain('A segment is longer than 1048576 bytes');
  });

  test('a file may hold 1,000,000 documents, in however many interchanges', () => {
    const interchange = (count) => `${opening}${"UNH+1'UNT+2'".repeat(count)}UNZ+${count}+1'`;
    const { documents, problems } = inspect(Buffer.from(interchange(1) + interchange(1_000_000)));
    expect(documents).toHaveLength(1);
    expect(problems.at(-1).message).toContain('The file holds more than 1000000 documents');
  });
});

describe('a PDF', () => {
  test('is given up after 10,000 damaged objects', () => {
    expect(refusalOf(`%PDF-1.7\n${'1 0 obj ) '.repeat(10_001)}`)).toBe('The PDF has more than 10000 damaged objects.');
  });

  test('writes nothing to the log', () => {
    const warn = vi.spyOn(console, 'warn');
    refusalOf(`%PDF-1.7\n1 0 obj [${'9'.repeat(30)}] endobj`);
    expect(warn).not.toHaveBeenCalled();
    warn.mockRestore();
  });
});

describe('YAML', () => {
  test.each(['['.repeat(20_000), `- a: b\n${'- '.repeat(20_000)}`, '- name: &a [*a]'])(
    'may be nested 50 levels deep (%#)',
    (text) => {
      expect(() => partners(text)).toThrow('nested 50 levels deep');
      expect(readOutline(text).findings).toMatchObject([{ message: 'YAML may be nested 50 levels deep' }]);
    },
  );

  test('any number of partners may share one anchor', () => {
    const others = numbered(300, (index) => `- { identifier: P${index}, <<: *terms }\n`);
    const read = partners(`- { identifier: A, <<: &terms { resends: 2 } }\n${others}`);
    expect(read).toHaveLength(301);
    expect(read.at(-1)).toEqual({ identifier: 'P299', resends: 2 });
  });

  test('an alias stands for the latest anchor of its name', () => {
    const text = '- { identifier: &x A, aliases: &list [&x B] }\n- { identifier: &x C, aliases: *list, name: *x }';
    expect(partners(text)[1]).toEqual({ identifier: 'C', aliases: ['B'], name: 'C' });
  });

  test('what aliases repeat counts towards the size', () => {
    const text = `- name: &long ${'x'.repeat(100_000)}\n${'- name: *long\n'.repeat(200)}`;
    expect(() => partners(text)).toThrow('20,000,000 characters');
  });

  test('only the first fault of syntax is named', () => {
    expect(readOutline(`states: [A${','.repeat(1000)}]`).findings).toHaveLength(1);
  });

  test('partners pasted from a web page are read', () => {
    expect(partners('- identifier:\u00a0A\n\u00a0 resends: ２')).toEqual([{ identifier: 'A', resends: 2 }]);
  });
});

test.each(['1/(', 'round(1,'])('an expression of 100 nested "%s" is worked out, each level once', (level) => {
  const expression = parseExpression(`${level.repeat(100)}1${')'.repeat(100)}`);
  expect(Number(valueIn(expression, {}))).toBe(1);
});

test('a replacement cannot open an internal event, whose data nothing checks, to the API', () => {
  const source = readFileSync('server/processes/purchase-order/purchase-order.yaml', 'utf8');
  expect(parseOwn('purchase-order', source).definition).toBeDefined();
  expect(parseOwn('purchase-order', source.replace('set terms,', ''))).toEqual({
    findings: [
      expect.objectContaining({ severity: 'error', message: expect.stringMatching(/"internal".*: set terms$/) }),
    ],
  });
});

describe('CSV', () => {
  test.each([',', 'x'])('a row of endless "%s" is refused at its line', (filling) => {
    const text = `Items\n\nitem,code\nA,1\n\n${filling.repeat(1.1 * MiB)}`;
    expect(() => items(text)).toThrow('line 6: the row is longer than the limit of 1 MiB');
  });

  test('a row may have all the blank cells of a spreadsheet', () => {
    const blanks = ','.repeat(16_382);
    expect(items(`item,code${blanks}\nA,1${blanks}\n`)).toMatchObject([{ item: 'A', code: '1' }]);
  });

  test('a fault is placed at its line, after blank lines and cells of several lines', () => {
    const start = '"A\ntitle"\n\nitem,code,description\n\nA,1,"two\nlines"\n \n';
    expect(() => items(`${start}B,,"x\ny"`)).toThrow('line 9, code: is empty');
    expect(() => items(`${start}B,2,"x\ny`)).toThrow('line 9: a quote is opened');
  });

  test('reading stops at 1,000 faults', () => {
    expect(() => items(`item,code\n${'A,\n'.repeat(5000)}`)).toThrow(/and at least 950 more$/);
  });

  test('a code holds no control character, and a pack may be in wide digits', () => {
    expect(() => items('item,code\n\x1b[32mA,1')).toThrow('control character');
    expect(items('item,code,pack\nA,1,１２')).toMatchObject([{ pack: '12' }]);
  });
});

test('JSON may hold 3,000,000 values, and what is in a text is none', () => {
  expect(() => parseJson(Buffer.from(`[${'{},'.repeat(1_500_001)}0]`))).toThrow('limit of 3,000,000 values');
  const text = `"${','.repeat(3_000_001)}`;
  expect(parseJson(Buffer.from(JSON.stringify([text])))).toEqual([text]);
});
