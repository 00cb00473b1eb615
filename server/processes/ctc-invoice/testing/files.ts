// Invoices from Atelier Brume to two customers, and their statuses.
import { toCii } from '../../../documents/en16931/testing/cii';
import { invoice, line, party } from '../../../documents/en16931/testing/invoice';
import { documentIn } from '../../../documents/en16931/testing/read';
import { toUbl } from '../../../documents/en16931/testing/ubl';
import { writeStatus } from '../../../documents/writing';

export const [SELLER, BUYER, PEPPOL_BUYER] = ['300000007', '400000006', '2003200000011'];
export const side = (identifier, more = '') => ({ settings: `us:\n  identifiers: ["${identifier}"]\n${more}` });

const french = (name, siren, vatId) =>
  party({
    name,
    vatId,
    address: { country: 'FR' },
    legalId: { value: siren, scheme: '0002' },
    endpoint: { value: siren, scheme: '0225' },
  });

/** For 1,200.00 with tax, unless `net` says otherwise. */
const plain = (number, { net = '1000.00', ...changes }) =>
  invoice({
    number,
    date: '2026-12-01',
    seller: french('Atelier Brume', SELLER, 'FR12300000007'),
    buyer: french('Librairie du Port', BUYER, 'FR45400000006'),
    lines: [line({ quantity: '1', price: net, amount: net, rate: '20', sellerItem: 'SHELF' })],
    ...changes,
  });

export const frenchInvoice = (number, changes = {}) => Buffer.from(toCii(plain(number, changes)));

export const peppolInvoice = (number, changes = {}) =>
  Buffer.from(
    toUbl(
      plain(number, {
        specification: 'urn:cen.eu:en16931:2017#compliant#urn:fdc:peppol.eu:2017:poacc:billing:3.0',
        buyer: party({
          name: 'Huis Verlinde',
          vatId: 'BE0123456749',
          address: { country: 'BE' },
          endpoint: { value: PEPPOL_BUYER, scheme: '0088' },
        }),
        ...changes,
      }),
      changes.type === '381' ? 'CreditNote' : 'Invoice',
    ),
  );

let control = 0;

/** A status of an invoice, set on a day of December. */
export function status(bytes, meaning, day, { reason, ...amounts } = {}) {
  const model = documentIn(bytes);
  const reasons = reason && [{ code: reason, message: `Wrong ${reason}` }];
  const stamp = { control: ++control, now: Date.UTC(2026, 11, day, 10) };
  const telling = { meaning, reasons, amounts, currency: 'EUR', rate: '20' };
  return Buffer.from(writeStatus(model.standard === 'cii' ? 'cdar' : 'peppol', model, telling, stamp).content);
}
