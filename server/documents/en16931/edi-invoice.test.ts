import { expect, test } from 'vitest';
import { checkEuropeanInvoice } from './edi-invoice';
import { edifactInvoice, x12Invoice } from './testing/edi';

const codes = (invoice) => checkEuropeanInvoice(invoice).map(({ code }) => code);

const INVOIC = `NAD+SU+4000001000005::9++Holz GmbH+Weg 1+Bonn++53111+DE' RFF+VA:DE123456789'
  NAD+BY+4000002000004::9++Port SA+Quai 2+Brest++29200+FR' CUX+2:EUR:4'
  ALC+C++++FC' MOA+23:10' TAX+7+VAT+++:::19+S'
  LIN+1' IMD+F++:::Oak shelf' QTY+47:4:CS' MOA+203:100.000' PRI+AAA:25' TAX+7+VAT+++:::19+S'
  UNS+S' MOA+79:100' MOA+86:130.90' TAX+7+VAT+++:::19+S' MOA+125:110' MOA+124:20.90`;

test('an INVOIC with the European fields passes', () => expect(codes(edifactInvoice(INVOIC))).toEqual([]));

test.each([
  ['RFF+VA:DE123456789', 'RFF+ADE:1', ['BR-S-02', 'BR-S-04']],
  ['29200+FR', '29200+UK', ['BR-CL-14']],
  ['MOA+125:110', 'MOA+125:100', ['BR-CO-17', 'BR-S-08', 'BR-S-09']],
  ['MOA+86:130.90', 'MOA+86:131', ['BR-CO-15']],
])('an INVOIC with %s turned into %s breaks %s', (valid, faulty, rules) => {
  expect(codes(edifactInvoice(INVOIC.replace(valid, faulty)))).toEqual(rules);
});

test('an 810 can meet the rules too', () => {
  const invoice = x12Invoice(`CUR*SE*EUR~ N1*SE*Holz GmbH~ N4*Bonn**53111*DE~ REF*VX*DE123456789~
    N1*BY*Port SA~ N4*Brest**29200*FR~ IT1*1*4*EA*25~ TXI*VA**19~ PID*F****Oak shelf~ TDS*11900~ TXI*VA*19*19*****100`);
  expect(codes(invoice)).toEqual([]);
});

test('an ordinary 810 is told what it lacks, and where', () => {
  const problems = checkEuropeanInvoice(x12Invoice('IT1*1*4*EA*25~TDS*10000'));
  expect(problems.map(({ code }) => code)).toEqual(expect.arrayContaining(['BR-05', 'BR-06', 'BR-CO-18']));
  expect(problems).toContainEqual(expect.objectContaining({ code: 'BR-CO-04', where: 'invoice line 1' }));
});
