import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseXml } from '../xml/parse';
import { acknowledgmentsFor, writeRejection } from '.';
import { bytesOf, documentsIn, readBack, STAMP } from './testing/files';

const samples = process.env.EDICYCLE_SAMPLES;
const read = (file) => readFileSync(join(samples, 'corpus', file));
const filesIn = (...standards) =>
  samples
    ? JSON.parse(read('expected.json'))
        .filter(({ standard }) => standards.includes(standard))
        .map(({ file }) => file)
    : [];

const isRejected = ({ problems }) => problems.some(({ severity, stage }) => severity === 'error' && !stage);

/** The most specific verdict that the receipts give on a document, found by its control numbers. */
function verdictOn({ standard, interchange, group, control }, receipts) {
  const ofInterchange = receipts.find((each) => each.interchangeControl === interchange.control && !each.groupControl);
  if (standard === 'edifact') expect(ofInterchange).toBeDefined();
  const receipt = receipts.find((each) => group && each.groupControl === group.control) ?? ofInterchange;
  return (receipt.messages.find((message) => message.control === control) ?? receipt).verdict;
}

describe.skipIf(!samples)('public samples', () => {
  test('every acknowledgment reads back cleanly, with the right verdict and control numbers', () => {
    const verdicts = new Set();
    for (const file of filesIn('x12', 'edifact')) {
      const received = documentsIn(read(file));
      const acknowledgments = acknowledgmentsFor(received);
      const owed = received.flatMap(({ interchange, kind }, index) => (interchange && kind !== 'receipt' ? index : []));
      expect(
        acknowledgments.flatMap(({ covers }) => covers),
        file,
      ).toEqual(owed);
      for (const { covers, write } of acknowledgments) {
        const { documents, problems } = readBack(write(STAMP));
        expect(problems, file).toEqual([]);
        expect(Number(documents[0].interchange.control), file).toBe(STAMP.control);
        for (const document of covers.map((index) => received[index])) {
          const verdict = verdictOn(
            document,
            documents.flatMap(({ receipts }) => receipts),
          );
          expect(verdict, file).toBe(isRejected(document) ? 'rejected' : 'accepted');
          verdicts.add(verdict);
        }
      }
    }
    expect(verdicts).toEqual(new Set(['accepted', 'rejected']));
  });

  test('every invoice can be rejected by its number', () => {
    const invoices = filesIn('x12', 'edifact', 'ubl', 'cii')
      .flatMap((file) => documentsIn(read(file)))
      .filter(({ kind, number }) => kind === 'invoice' && number);
    expect(invoices.length).toBeGreaterThan(0);
    for (const invoice of invoices) {
      const written = writeRejection(invoice, [{ code: 'price', message: 'Prix trop élevé' }], STAMP);
      if (written.type === 'ApplicationResponse') {
        const cited = parseXml(bytesOf(written)).find('cac:DocumentResponse/cac:DocumentReference/cbc:ID');
        expect(cited.text).toBe(invoice.number);
      } else {
        expect(readBack(written)).toMatchObject({
          problems: [],
          documents: [{ advices: [{ number: invoice.number, verdict: 'rejected' }] }],
        });
      }
    }
  });
});
