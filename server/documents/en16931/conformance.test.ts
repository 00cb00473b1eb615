import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readDocuments } from '../read';
import { parseXml } from '../xml/parse';
import { readElement } from '../xml/read';

import { checkEuropeanInvoice } from './edi-invoice';
import { checkPlainInvoice } from './plain-invoice';

const samples = process.env.EDICYCLE_SAMPLES;
const read = (...path) => readFileSync(join(samples, ...path));
const childrenNamed = (element, name) => element.children.filter(({ localName }) => localName === name);

function ruleCases() {
  return ['invoice', 'credit-note'].flatMap((folder) =>
    readdirSync(join(samples, 'en16931', folder)).flatMap((file) =>
      childrenNamed(parseXml(read('en16931', folder, file)), 'test').map(({ children: [assert, invoice] }, index) => ({
        name: `${folder}/${file}, case ${index + 1}`,
        expectations: assert.children.filter(({ localName }) => localName !== 'description'),
        invoice,
      })),
    ),
  );
}

describe.skipIf(!samples)("CEN's rule tests", () => {
  const cases = samples ? ruleCases() : [];

  test('all 824 cases are run', () => expect(cases).toHaveLength(824));

  test.each(cases)('$name', ({ expectations, invoice }) => {
    const { problems } = readElement(invoice);
    expect(expectations).not.toEqual([]);
    for (const expectation of expectations) {
      const found = problems.filter(({ code }) => code === expectation.text);
      const severities = [...new Set(found.map(({ severity }) => severity))];
      expect(severities, expectation.text).toEqual(expectation.localName === 'success' ? [] : [expectation.localName]);
      const times = expectation.attribute('number');
      if (times) expect(found).toHaveLength(Number(times.text));
    }
  });
});

describe.skipIf(!samples)("the corpus's XML", () => {
  const listed = samples ? JSON.parse(read('corpus', 'expected.json')) : [];
  const inFolders = (folders) => (listed.files ?? listed).filter(({ file }) => folders.includes(file.split('/')[0]));

  test.each(inFolders(['ubl', 'cii']))(
    '$file has its expected values and verdict',
    ({ file, standard, defects, documents }) => {
      const reading = readDocuments(read('corpus', file));
      const [document] = reading.documents;
      expect(reading).toMatchObject({ standard, problems: [] });
      expect([
        {
          type: document.type,
          sender: document.interchange?.sender ?? null,
          receiver: document.interchange?.receiver ?? null,
          number: document.number,
          orderNumbers: document.orders.map(({ number }) => number),
          total: document.total,
          currency: document.currency,
        },
      ]).toEqual(documents);
      const broken = document.problems.filter(({ severity }) => severity === 'error').map(({ code }) => code);
      expect(new Set(broken)).toEqual(new Set(defects.map((defect) => /rule (\S+):/.exec(defect)[1])));
    },
  );
});

describe.skipIf(!samples)("the corpus's EDI invoices", () => {
  const invoicesIn = (file) =>
    [...readDocuments(read('corpus', file)).documents].filter(({ kind }) => kind === 'invoice');

  test('only the two whose totals do not follow from their lines are rejected', () => {
    const files = ['x12', 'edifact'].flatMap((folder) =>
      readdirSync(join(samples, 'corpus', folder)).map((name) => `${folder}/${name}`),
    );
    const rejected = files.flatMap((file) =>
      invoicesIn(file)
        .flatMap(checkPlainInvoice)
        .filter(({ severity }) => severity === 'error')
        .map(({ message }) => [file, message]),
    );
    expect(rejected).toEqual([
      ['x12/810-850-two-groups.edi', 'The total is 2554.38, but the lines add up to 1851.00.'],
      ['x12/810-two-invoices.edi', 'The total is 1395.50, but the lines add up to 807.50.'],
    ]);
  });

  test.each(['example4', 'example8-wrong-charset'])("CEN's %s meets EN 16931 in EDIFACT too", (name) => {
    expect(invoicesIn(`edifact/invoic-en16931-${name}.edi`).map(checkEuropeanInvoice)).toEqual([[]]);
  });
});
