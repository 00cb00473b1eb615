import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { IBAN, invoice } from '../en16931/testing/invoice';
import { SYNTAXES } from '../en16931/testing/read';
import { maskSecrets } from '../mask';

const masked = (text) => maskSecrets(Buffer.from(text)).toString();

describe.each(SYNTAXES)('in $syntax', ({ write }) => {
  const paying = (account, changes) => write(invoice({ payment: { means: '30', account }, ...changes }));

  test('accounts, cards and attachments are masked, and all else is as it came', () => {
    const xml = write(
      invoice({ payment: { account: '5402-9681', card: '4111111111111111' }, attachment: { id: 'A' } }),
    );
    expect(masked(xml)).toBe(xml.replace(/5402-9681|4111111111111111|JVBERi0xLjcK/g, '****'));
  });

  test('whatever the prefix, in CDATA, and in a file that is cut short', () => {
    const xml = paying('7654321').replace(/(cac|cbc|ram):/g, 'ns2:');
    expect(masked(xml.replace('7654321', '<![CDATA[7654321]]>'))).not.toContain('7654');
    expect(masked(xml.slice(0, xml.indexOf('7654321') + 6))).not.toContain('7654');
  });

  test('in XML that was saved with its transport headers', () => {
    expect(masked(`Content-Type: text/xml\r\n\r\n${paying('7654321')}`)).not.toContain('7654');
  });

  test('an account is masked in notes and comments too', () => {
    const text = 'Pay to 5402-9681 or DE02 1203 0000 0000 2020 51 BIC BYLADEM1001';
    const result = masked(`${paying('5402-9681', { note: { subject: 'PMT', text } })}<!-- ${IBAN} -->`);
    expect(result).toContain('Pay to **** or **** BIC BYLADEM1001');
    expect(result).not.toContain(IBAN);
  });

  test.each(['utf-16le', 'utf-16be', 'windows-1252'])('%s stays what it is', (encoding) => {
    const encode = (xml) => Buffer.from(iconv.encode(xml, encoding, { addBOM: true }));
    expect(maskSecrets(encode(paying('7654321'))).equals(encode(paying('****')))).toBe(true);
  });
});

test("cXML's shared secret is masked", () => {
  expect(masked('<cXML><SharedSecret>tulip</SharedSecret></cXML>')).toBe(
    '<cXML><SharedSecret>****</SharedSecret></cXML>',
  );
});

test.each([
  '<Login><User>shop</User><Password>#</Password></Login>',
  '<a:ftp_password><Value>#</Value></a:ftp_password>',
  '<Payee><IBAN>#</IBAN><Bank-Account-Number>#</Bank-Account-Number></Payee>',
  '<CdtrAcct><Id><Othr><Id>#</Id></Othr></Id><Ccy>EUR</Ccy></CdtrAcct>',
  '<Order id="7"><Login user="shop" password="#"/><Account id="#"/><Id>7</Id></Order>',
])('XML of an unknown kind loses its secrets and no more: %s', (xml) => {
  expect(masked(xml.replaceAll('#', 'tulip'))).toBe(xml.replaceAll('#', '****'));
});
