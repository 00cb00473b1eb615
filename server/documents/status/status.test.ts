import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { frenchInvoice, peppolInvoice, status } from '../../processes/ctc-invoice/testing/files';
import { codesIn, documentIn } from '../en16931/testing/read';
import { inspect } from '../inspect';
import { writeStatus } from '../writing';
import { CDAR_STATUSES, PEPPOL_STATUSES } from './codes';
import { sirenOf, vatNumberOf } from './france';
import { schemeOf } from './scheme';

const [FRENCH, PEPPOL] = [frenchInvoice('F-1'), peppolInvoice('F-1')];
const collected = `${status(FRENCH, 'collected', 20, { collected: '1000' })}`;
const block = (name, text = collected) => new RegExp(`<${name}>.*</${name}>`, 's').exec(text)[0];

describe('a CDAR', () => {
  test('adds up what is collected at each rate of VAT', () => {
    const part = block('ram:SpecifiedDocumentCharacteristic');
    const [found] = documentIn(collected.replace(part, part + part.replace('1000', '52.75'))).statuses;
    expect(found).toMatchObject({ amounts: { collected: '1052.75' }, currency: 'EUR', stamp: '2026-12-20T10:00:00' });
  });

  test('may speak of several invoices, each with its own seller', () => {
    const first = block('ram:ReferenceReferencedDocument');
    const second = first.replace('F-1', 'G-2').replace('300000007', '500000005');
    const { statuses } = documentIn(collected.replace(first, first + second));
    expect(statuses.map(({ invoice, supplier }) => [invoice, ...supplier.identifiers])).toEqual([
      ['F-1', '300000007', vatNumberOf('300000007')],
      ['G-2', '500000005', vatNumberOf('500000005')],
    ]);
  });

  test.each([
    ['>1000<', '>1 000,00<', ['invalid-number', 'missing-amount']],
    ['>MEN<', '>MAJ<', ['missing-amount']],
    ['>F-1<', '><', ['missing-invoice']],
    ['>20261201<', '>01/12/2026<', ['invalid-date']],
    ['>212<', '>214<', ['unknown-status']],
    ['>212<', '>210<', ['missing-reason']],
    [block('rsm:AcknowledgementDocument'), '', ['missing-status']],
  ])('names its fault (%#)', (from, to, codes) => expect(codesIn(collected.replace(from, to))).toEqual(codes));
});

test('a message-level response is an acknowledgment of an envelope', () => {
  const text = `${status(PEPPOL, 'refused', 2)}`
    .replaceAll('invoice_response', 'mlr')
    .replace('</cbc:ResponseCode>', '$&<cbc:Description>Breaks the schema</cbc:Description>');
  expect(documentIn(text)).toMatchObject({
    kind: 'receipt',
    receipts: [{ interchangeControl: 'F-1', verdict: 'rejected', reasons: ['Breaks the schema'] }],
  });
});

test('every status that we write reads back, whatever its reason says', () => {
  const cases = [
    ...[...CDAR_STATUSES.values()].map(({ meaning }) => ['cdar', documentIn(FRENCH), meaning]),
    ...[...PEPPOL_STATUSES.values(), 'partly-paid'].map((meaning) => ['peppol', documentIn(PEPPOL), meaning]),
  ];
  const property = fc.property(
    fc.constantFrom(...cases),
    fc.string({ unit: 'binary' }),
    ([scheme, invoice, meaning], text) => {
      const telling = { meaning, reasons: [{ code: 'price', message: `a<&"${text}` }], amounts: { collected: '5.00' } };
      const found = documentIn(writeStatus(scheme, invoice, telling, { control: 1, now: 0 }).content);
      expect(found).toMatchObject({ problems: [], statuses: [{ invoice: 'F-1', invoiceDate: '2026-12-01', meaning }] });
      expect(found.statuses[0].reasons[0].text).toMatch(/^a<&"/);
    },
  );
  fc.assert(property, { seed: 22, numRuns: 150 });
});

test('an invoice says which lifecycle it is under, and a company its SIREN', () => {
  const plain = peppolInvoice('F-1', { specification: 'urn:cen.eu:en16931:2017' });
  expect([FRENCH, PEPPOL, plain].map((bytes) => schemeOf(documentIn(bytes)))).toEqual(['cdar', 'peppol', undefined]);
  for (const identifier of ['404833048_ACHATS', 'FR83404833048', '404 833 048 00022'])
    expect(sirenOf({ identifiers: ['2003200000011', identifier] })).toBe('404833048');
  expect(vatNumberOf('404833048')).toBe('FR83404833048');
});

const samples = process.env.EDICYCLE_SAMPLES;
const load = (file) => readFileSync(join(samples, 'corpus', file));
const files = samples ? JSON.parse(load('expected.json')).filter(({ file }) => file.startsWith('status/')) : [];

describe.skipIf(!samples)('the public status files', () => {
  test('are all there', () => expect(files.length).toBeGreaterThan(10));

  test.each(files)('$file gives its values and its status', ({ file, standard, documents }) => {
    expect(inspect(load(file))).toMatchObject({ standard, documents, problems: [] });
    expect(documentIn(load(file)).statuses.map(({ code }) => code)).toEqual([file.split('-')[1].toUpperCase()]);
  });
});
