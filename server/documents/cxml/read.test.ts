import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { inspect } from '../inspect';
import { maskSecrets } from '../mask';
import { readDocuments } from '../read';
import { writeRejection } from '../writing';
import { withoutSharedSecrets } from './event-data';
import * as cxml from './testing/messages';

const { BUYER, SECRET, SUPPLIER, money } = cxml;
const read = (bytes) => [...readDocuments(Buffer.from(bytes)).documents][0];
const changed = (bytes, from, to) => Buffer.from(bytes.toString().replace(from, to));
const PENS = [['PEN', 10, '2.50', 'k+1']];

describe('a cart, however a browser posts it', () => {
  // The question marks and brackets put a plus sign and a slash in its base64.
  const xml = changed(cxml.cart('C 1', PENS), 'PEN</Desc', 'PEN €???>>>>>></Desc').toString();
  const base64 = Buffer.from(xml).toString('base64');
  const windows = (text) => Buffer.from(iconv.encode(text, 'windows-1252'));
  const percent = (bytes) => bytes.toString('hex').replace(/../g, '%$&');
  const attribute = xml.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
  const part = (name, value) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n--b--\r\n`;
  const FORMS = {
    'cxml-urlencoded': cxml.form('cxml-urlencoded', xml),
    'cXML-URLencoded, before other fields': `cXML-URLencoded=${encodeURIComponent(xml)}&submit=Send\n`,
    'from a Windows-1252 page': `cxml-urlencoded=${percent(windows(xml))}`,
    'in ASCII, whatever it declares': cxml.form(
      'cxml-urlencoded',
      xml.replace('UTF-8', 'UTF-16').replace(/[è€]/g, (letter) => `&#${letter.charCodeAt(0)};`),
    ),
    "by a script's escape()": cxml.form('cxml-urlencoded', escape(xml).replaceAll('+', '%2B')),
    'encoded twice': cxml.form('cxml-urlencoded', encodeURIComponent(xml)),
    'typed for curl': `cxml-urlencoded=${xml}`,
    'the bare encoded value': encodeURIComponent(xml),
    'cXML-base64': cxml.form('cXML-base64', base64),
    'base64 whose plus signs are not escaped': `CXML-BASE64=${base64}`,
    'base64 in lines': cxml.form('cxml-base64', base64.replace(/.{76}/g, '$&\r\n  ')),
    'base64 of a declared encoding': cxml.form(
      'cxml-base64',
      windows(xml.replace('UTF-8', 'ISO-8859-1')).toString('base64'),
    ),
    'base64 of UTF-16': cxml.form('cxml-base64', Buffer.from(`\uFEFF${xml}`, 'utf16le').toString('base64')),
    'the bare base64': `${base64.replace(/.{64}/g, '$&\n')}\n`,
    'the bare base64, decoded as a form': base64.replaceAll('+', ' '),
    'saved by Notepad': Buffer.from(`\uFEFF${cxml.form('cxml-base64', base64)}\r\n`, 'utf16le'),
    'with its HTTP headers': `POST /cart HTTP/1.1\r\nHost: buyer.example\r\n\r\ncxml-base64=${encodeURIComponent(base64)}`,
    'multipart base64': part('cxml-base64', base64),
    'multipart XML': part('cxml-urlencoded', xml),
    'a MIME message with an attachment': `--b\nContent-Type: text/xml\n\n${xml}\n--b\nContent-Type: image/png\n\nPNG\n--b--`,
    'the page that posts it': `<html><body><form><input value="${attribute}" type=hidden name="cXML-urlencoded"></form>`,
    'a page that escapes plus signs': `<form><input name="cxml-base64" value="${base64.replaceAll('+', '&#x2B;')}"></form>`,
    'a page with named and numbered entities': `<form><input name="cxml-urlencoded" value="${attribute.replaceAll('è', '&egrave;').replaceAll('&lt;', '&#60;')}"></form>`,
  };

  test.each(Object.entries(FORMS))('%s gives the same cart, and never its secret', (_, posted) => {
    expect(base64).toContain('+');
    expect(read(posted)).toEqual(read(xml));
    expect(read(posted).lines[0].description).toBe('Crème & PEN €???>>>>>>');
    const masked = maskSecrets(Buffer.from(posted));
    expect(iconv.decode(masked, masked[0] === 0xff ? 'utf-16le' : 'latin1')).toContain('<SharedSecret>****<');
  });

  test('one that is damaged anywhere is withheld or masked', () => {
    const damage = fc.tuple(fc.constantFrom(...Object.values(FORMS)), fc.nat(2500), fc.integer({ min: 1, max: 3 }));
    const encodings = [0, 1, 2].map((shift) =>
      Buffer.from(' '.repeat(shift) + SECRET)
        .toString('base64')
        .slice(4, 12),
    );
    fc.assert(
      fc.property(damage, ([posted, at, length]) => {
        const whole = Buffer.from(posted);
        const bytes = Buffer.concat([whole.subarray(0, at), whole.subarray(at + length)]);
        const shown =
          maskSecrets(bytes).toString('latin1').replaceAll('\0', '') + JSON.stringify([inspect(bytes), read(bytes)]);
        for (const trace of [SECRET, percent(Buffer.from(SECRET)), ...encodings]) expect(shown).not.toContain(trace);
      }),
      { seed: 18, numRuns: 400 },
    );
  });

  test('a field that holds no XML says so', () => {
    expect(inspect(cxml.form('cxml-base64', 'aGVsbG8=')).problems).toMatchObject([{ code: 'cxml-form' }]);
  });
});

describe('a shared secret', () => {
  const request = cxml.setup('C1').toString();
  const element = `<SharedSecret>${SECRET}</SharedSecret>`;
  test.each([
    ['in CDATA', request.replace(SECRET, `<![CDATA[${SECRET}]]>`)],
    ['with characters that are not escaped', request.replace(SECRET, `a&b<${SECRET}>`)],
    ['after an element', request.replace(SECRET, `<v/>${SECRET}`)],
    ['as a MAC', request.replace(element, `<CredentialMac type="FromSenderCredentials">${SECRET}</CredentialMac>`)],
    ['in a comment', request.replace(element, `<!-- ${element} -->`)],
    ['without its closing tag', request.replace('</SharedSecret>', '')],
    ['in a file that is cut short', request.slice(0, request.indexOf('</SharedSecret>'))],
    [
      'repeated in an address',
      request.replace('</BuyerCookie>', `</BuyerCookie><URL>https://shop.example/${SECRET}</URL>`),
    ],
    [
      'in an extrinsic',
      request.replace(element, '').replace('</BuyerCookie>', `$&<Extrinsic name="Password">${SECRET}</Extrinsic>`),
    ],
    ['quoted by the shop', cxml.response({ code: 401, text: `Wrong shared secret: ${SECRET}` })],
    ['in a request that the shop quotes', cxml.response({ code: 400, text: element.replaceAll('<', '&lt;') })],
    ['in JSON', JSON.stringify({ body: request }).replaceAll('<', '\\u003c')],
    ['encoded in a log', `09:00 got ${encodeURIComponent(request)}`],
  ])('%s is in no model, fault or masked copy', (_, file) => {
    const bytes = Buffer.from(file);
    expect(maskSecrets(bytes) + JSON.stringify([inspect(bytes), read(bytes)])).not.toContain(SECRET);
  });

  test('that is the same word as a party leaves the party as it is', () => {
    expect(read(cxml.setup('C1', { secret: BUYER })).buyer.identifiers).toEqual([BUYER]);
  });

  test("is taken out of an event's data, and nothing else is", () => {
    const base64 = Buffer.from(request).toString('base64');
    const kept = withoutSharedSecrets({ user: 'ann', sender: { shared_secret: SECRET }, raw: [request, base64] });
    const masked = request.replace(SECRET, '****');
    expect(kept).toEqual({ user: 'ann', sender: { shared_secret: '****' }, raw: [masked, masked] });
  });
});

describe('an order', () => {
  test('is new, replaced or cancelled, and the same in another envelope', () => {
    const [first, again] = [cxml.order('PO-1', PENS), cxml.order('PO-1', PENS, { secret: 'other' })].map(read);
    expect(first).toMatchObject({ kind: 'order', purpose: 'original', date: '2026-03-02', digest: again.digest });
    expect(first.lines).toMatchObject([{ number: '1', items: ['PEN'], cartKey: 'k+1', amount: '25.00' }]);
    expect(read(cxml.order('PO-1', PENS, { type: 'update', version: 2 }))).toMatchObject({
      purpose: 'replace',
      sequence: '2',
    });
    expect(read(cxml.order('PO-1', PENS, { type: 'delete' })).purpose).toBe('cancel');
  });

  test('has a price for its basis, in the unit of the line', () => {
    const basis =
      '<PriceBasisQuantity quantity="2" conversionFactor="0.2"><UnitOfMeasure>BX</UnitOfMeasure></PriceBasisQuantity>';
    const [line] = read(changed(cxml.order('PO-1', PENS), '</ItemDetail>', `${basis}$&`)).lines;
    expect(line).toMatchObject({ unit: 'EA', priceBase: '10', amount: '2.50' });
  });

  test.each([
    ['1,234.50', '1234.50'],
    ['1.0E3', '1000'],
    ['12,5', '12.5'],
    ['1,234', /could be 1234 or 1.234/],
    ['twelve', /"twelve" is not a number/],
  ])('reads the price %s, or says why not', (written, expected) => {
    const { lines, problems } = read(changed(cxml.order('PO-1', PENS), '>2.50<', `>${written}<`));
    if (typeof expected === 'string') expect([lines[0].price, problems]).toEqual([expected, []]);
    else
      expect(problems).toMatchObject([
        { severity: 'error', message: expect.stringMatching(expected), where: expect.stringContaining('UnitPrice') },
      ]);
  });

  test.each([
    '2026-03-02T10:00:00+01:00',
    '2026-03-02T01:00:00.000-0800',
    '2026-03-02 09:00:00',
    'Mon Mar 02 09:00:00 +0000 2026',
  ])('was sent at %s', (time) =>
    expect(read(cxml.order('PO-1', PENS, { time })).interchange.sentAt).toBe('2026-03-02T09:00:00.000Z'),
  );
});

test('a confirmation keeps of each line what is not refused', () => {
  const item = (line, ...statuses) =>
    `<ConfirmationItem lineNumber="${line}" quantity="10">${statuses
      .map(
        ([type, quantity, rest = '>']) =>
          `<ConfirmationStatus type="${type}" quantity="${quantity}" ${rest}</ConfirmationStatus>`,
      )
      .join('')}</ConfirmationItem>`;
  const detail = [
    item(1, ['accept', 10]),
    item(2, ['accept', 4], ['backordered', 3, 'deliveryDate="2026-04-01T12:00:00+02:00">'], ['reject', 3]),
    item(3, ['detail', 10, `>${money('UnitPrice', '2.75')}`]),
    item(4, ['reject', 10]),
    item(5, ['unknown', 10]),
  ].join('');
  expect(read(cxml.confirmation('o@1', { type: 'detail', detail }))).toMatchObject({
    answer: 'changed',
    orders: [{ number: 'o@1', byControl: true }],
    lines: [
      { orderLine: '1', action: 'accept', quantity: '10' },
      { action: 'change', quantity: '7', deliveryDate: '2026-04-01' },
      { action: 'change', price: '2.75' },
      { action: 'remove' },
      { action: 'hold' },
    ],
  });
  expect(read(cxml.confirmation('o@1', { type: 'reject' })).answer).toBe('rejected');
  expect(inspect(cxml.confirmation('o@1')).documents[0]).toMatchObject({ sender: SUPPLIER, orderNumbers: [] });
});

describe('an invoice', () => {
  const sums = (amounts) =>
    Object.entries(amounts)
      .map(([name, amount]) => money(name, amount))
      .join('');
  const term = (days, percent) =>
    `<PaymentTerm payInNumberOfDays="${days}"><Discount><DiscountPercent percent="${percent}"/></Discount></PaymentTerm>`;

  test('adds up with its tax, shipping, discount and deposit, and is due on its net term', () => {
    const figures = {
      SubtotalAmount: 25,
      Tax: 5,
      ShippingAmount: 4,
      InvoiceDetailDiscount: 1,
      NetAmount: 33,
      DepositAmount: 10,
    };
    const header = `${term(10, 2)}<PaymentTerm payInNumberOfDays="30"/>${term(60, -3)}`;
    const file = (DueAmount) => cxml.invoice('F1', 'o@1', PENS, { header, summary: sums({ ...figures, DueAmount }) });
    expect(read(file(23))).toMatchObject({ total: '23', prepaid: '10', date: '2026-03-05', dueDate: '2026-04-04' });
    expect(inspect(file(23)).invoiceFindings).toEqual([]);
    expect(inspect(file(99)).invoiceFindings).toMatchObject([{ severity: 'error', code: 'invoice-total' }]);
  });

  test('that leaves its total empty is added up', () => {
    const summary = sums({ SubtotalAmount: 25, Tax: 5, ShippingAmount: 4, NetAmount: '' });
    expect(read(cxml.invoice('F1', 'o@1', PENS, { summary }))).toMatchObject({ total: '34', currency: 'EUR' });
  });

  test("keeps a contract's lines apart from those of the order that it also bills", () => {
    const file = cxml.invoice('F1', 'o@1', PENS);
    const [portion] = /<InvoiceDetailOrder>.*<\/InvoiceDetailOrder>/.exec(file.toString());
    const both = changed(file, portion, portion + portion.replaceAll('OrderReference', 'MasterAgreementReference'));
    expect(read(both).lines).toMatchObject([{ orderLine: '1' }, { orderLine: '0', order: undefined }]);
  });

  test('that credits is written negative, and read as a credit note of a positive amount', () => {
    const credit = (lines) =>
      cxml.invoice('A1', 'o@1', lines, {
        attributes: 'purpose="lineLevelCreditMemo"',
        header: '<InvoiceIDInfo invoiceID="F1"/>',
      });
    expect(read(credit([['PEN', -2, '2.50']]))).toMatchObject({
      nature: 'credit-note',
      total: '5.00',
      invoices: ['F1'],
      lines: [{ quantity: '2', amount: '5.00' }],
    });
    expect(read(credit([['PEN', 10, '-0.10']])).lines).toMatchObject([{ quantity: undefined, amount: '1.00' }]);
    expect(inspect(credit([['PEN', -2, '2.50']])).invoiceFindings).toEqual([]);
  });

  test('is rejected in cXML, which reads back as an answer to it', () => {
    const received = read(cxml.invoice('F&lt;1', 'o@1', PENS, { id: 'f@1' }));
    const { content } = writeRejection(received, [{ code: 'price', message: '2.50 > 2 & more' }], {
      control: 1,
      now: 0,
    });
    expect(read(content)).toMatchObject({
      type: 'StatusUpdateRequest',
      interchange: { sender: { id: BUYER }, receiver: { id: SUPPLIER } },
      advices: [
        { number: 'F<1', interchangeControl: 'f@1', verdict: 'rejected', reasons: ['2.50 > 2 & more (price)'] },
      ],
    });
  });
});

test('a message without its key is at fault, and one of another kind is only named', () => {
  expect(read(cxml.cart('', PENS)).problems).toMatchObject([
    { code: 'missing-key', message: 'PunchOutOrderMessage has no BuyerCookie.' },
  ]);
  expect(read(cxml.message('<ProfileRequest/>'))).toMatchObject({
    kind: 'other',
    type: 'ProfileRequest',
    problems: [],
  });
  expect(read(cxml.setup('x'.repeat(500))).cookie).toBe(read(cxml.cart('x'.repeat(500), [])).cookie);
});
