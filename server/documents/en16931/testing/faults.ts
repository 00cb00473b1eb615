// For each rule, a change to the valid invoice that breaks it.
import { adjustment, line, party } from './invoice';

const withLine = (changes) => ({ lines: [line(changes)] });
const representative = (changes) => ({ taxRepresentative: party({ name: 'Fiscus BV', ...changes }) });
const total = (name, value) => ({ totals: { [name]: value } });
const BACKWARDS = { start: '2026-02-28', end: '2026-02-01' };
const unknown = { value: '4711', scheme: 'QQ' };

/** The rules that each of the four kinds of allowance and charge has. */
const adjustmentFaults = (place, [amount, reason, reasonAgain, decimals, baseDecimals]) => ({
  [amount]: place(adjustment({ amount: undefined })),
  [reason]: place(adjustment({ reason: undefined })),
  [reasonAgain]: place(adjustment({ reason: undefined })),
  [decimals]: place(adjustment({ amount: '10.000' })),
  [baseDecimals]: place(adjustment({ base: '100.001' })),
});

export const FAULTS = {
  'BR-01': { specification: undefined },
  'BR-02': { number: ' ' },
  'BR-03': { date: undefined },
  'BR-04': { type: undefined },
  'BR-05': { currency: undefined },
  'BR-06': { seller: party({ name: undefined }) },
  'BR-07': { buyer: party({ name: undefined }) },
  'BR-08': { seller: party({ address: undefined }) },
  'BR-09': { seller: party({ address: {} }) },
  'BR-10': { buyer: party({ address: undefined }) },
  'BR-11': { buyer: party({ address: {} }) },
  'BR-12': total('lines', undefined),
  'BR-13': total('net', undefined),
  'BR-14': total('gross', undefined),
  'BR-15': total('payable', undefined),
  'BR-16': { lines: [] },
  'BR-17': { payee: { name: party().name } },
  'BR-18': representative({ name: undefined }),
  'BR-19': representative({ address: undefined }),
  'BR-20': representative({ address: {} }),
  'BR-21': withLine({ id: undefined }),
  'BR-22': withLine({ quantity: undefined }),
  'BR-23': withLine({ unit: undefined }),
  'BR-24': withLine({ amount: undefined }),
  'BR-25': withLine({ name: undefined }),
  'BR-26': withLine({ price: undefined }),
  'BR-27': withLine({ price: '-25' }),
  'BR-28': withLine({ grossPrice: '-30' }),
  'BR-29': { period: BACKWARDS },
  'BR-30': withLine({ period: BACKWARDS }),
  'BR-32': { allowances: [adjustment({ category: undefined })] },
  'BR-37': { charges: [adjustment({ category: undefined })] },
  ...adjustmentFaults((item) => ({ allowances: [item] }), ['BR-31', 'BR-33', 'BR-CO-21', 'BR-DEC-01', 'BR-DEC-02']),
  ...adjustmentFaults((item) => ({ charges: [item] }), ['BR-36', 'BR-38', 'BR-CO-22', 'BR-DEC-05', 'BR-DEC-06']),
  ...adjustmentFaults(
    (item) => withLine({ allowances: [item] }),
    ['BR-41', 'BR-42', 'BR-CO-23', 'BR-DEC-24', 'BR-DEC-25'],
  ),
  ...adjustmentFaults(
    (item) => withLine({ charges: [item] }),
    ['BR-43', 'BR-44', 'BR-CO-24', 'BR-DEC-27', 'BR-DEC-28'],
  ),
  'BR-45': { breakdown: { base: undefined } },
  'BR-46': { breakdown: { amount: undefined } },
  'BR-47': { breakdown: { category: undefined } },
  'BR-48': { breakdown: { rate: undefined } },
  'BR-49': { payment: {} },
  'BR-50': { payment: { means: '58', account: '' } },
  'BR-51': { payment: { means: '48', card: '4111111111111111' } },
  'BR-52': { attachment: { type: 'application/pdf' } },
  'BR-53': { vatCurrency: 'SEK' },
  'BR-54': withLine({ attribute: { name: 'Colour' } }),
  'BR-55': { earlier: {} },
  'BR-56': representative({ vatId: undefined }),
  'BR-57': { delivery: { address: {} } },
  'BR-61': { payment: { means: '30' } },
  'BR-62': { seller: party({ endpoint: { value: '4000001000005' } }) },
  'BR-63': { buyer: party({ endpoint: { value: '4000001000005' } }) },
  'BR-64': withLine({ standardId: { value: '4000001000005' } }),
  'BR-65': withLine({ classification: { value: '9403' } }),
  'BR-CO-03': { vatPointDate: '2026-03-01', vatPointCode: { ubl: '3', cii: '5' } },
  'BR-CO-04': withLine({ category: undefined }),
  'BR-CO-09': { seller: party({ vatId: '123456789' }) },
  'BR-CO-10': total('lines', '100.01'),
  'BR-CO-11': { allowances: [adjustment()], ...total('allowances', undefined) },
  'BR-CO-12': total('charges', '0.01'),
  'BR-CO-13': total('net', '99.99'),
  'BR-CO-14': total('vat', '19.01'),
  'BR-CO-15': total('gross', '119.01'),
  'BR-CO-16': { totals: { prepaid: '19.00', payable: '119.00' } },
  'BR-CO-17': { breakdown: { amount: '20.01' } },
  'BR-CO-18': { breakdowns: [] },
  'BR-CO-19': { period: {} },
  'BR-CO-20': withLine({ period: {} }),
  'BR-CO-26': { seller: party({ vatId: undefined, taxId: '201/113/40209' }) },
  'BR-DEC-09': total('lines', '100.000'),
  'BR-DEC-10': total('allowances', '0.000'),
  'BR-DEC-11': total('charges', '0.000'),
  'BR-DEC-12': total('net', '100.000'),
  'BR-DEC-13': total('vat', '19.001'),
  'BR-DEC-14': total('gross', '119.000'),
  'BR-DEC-15': { vatCurrency: 'SEK', ...total('accountingVat', '210.005') },
  'BR-DEC-16': total('prepaid', '1.000'),
  'BR-DEC-17': total('rounding', '0.000'),
  'BR-DEC-18': total('payable', '119.000'),
  'BR-DEC-19': { breakdown: { base: '100.000' } },
  'BR-DEC-20': { breakdown: { amount: '19.000' } },
  'BR-DEC-23': withLine({ amount: '100.000' }),
  'BR-CL-01': { type: '220' },
  'BR-CL-03': { currency: 'EURO' },
  'BR-CL-04': { currency: 'eur' },
  'BR-CL-05': { vatCurrency: 'KR' },
  'BR-CL-06': { vatPointCode: { ubl: '5', cii: '3' } },
  'BR-CL-07': { object: { value: 'M-1', scheme: 'QQQ' } },
  'BR-CL-08': { note: { subject: 'QQQ', text: 'Thank you' } },
  'BR-CL-10': { buyer: party({ id: { value: 'DE98ZZZ', scheme: 'SEPA' } }) },
  'BR-CL-11': { seller: party({ legalId: unknown }) },
  'BR-CL-13': withLine({ classification: { value: '9403', scheme: 'QQQ' } }),
  'BR-CL-14': { buyer: party({ address: { country: 'UK' } }) },
  'BR-CL-15': withLine({ origin: 'EL' }),
  'BR-CL-16': { payment: { means: '999' } },
  'BR-CL-17': { charges: [adjustment({ category: 'AA' })] },
  'BR-CL-18': withLine({ category: 'AA' }),
  'BR-CL-19': { allowances: [adjustment({ reasonCode: 'FC' })] },
  'BR-CL-20': withLine({ charges: [adjustment({ reasonCode: '95' })] }),
  'BR-CL-21': withLine({ standardId: unknown }),
  'BR-CL-22': { ...withLine({ category: 'E', rate: '0' }), breakdown: { reasonCode: 'VATEX-XX' } },
  'BR-CL-23': withLine({ unit: 'pieces' }),
  'BR-CL-24': { attachment: { id: 'A', type: 'application/zip' } },
  'BR-CL-25': { seller: party({ endpoint: unknown }) },
  'BR-CL-26': { delivery: { id: unknown } },
  'BR-IC-11': { ...withLine({ category: 'K', rate: '0' }), delivery: { address: { country: 'FR' } } },
  'BR-IC-12': { ...withLine({ category: 'K', rate: '0' }), delivery: { date: '2026-02-27' } },
  'BR-O-11': { lines: [line({ category: 'O', rate: undefined }), line()] },
  'BR-O-12': { lines: [line({ category: 'O', rate: undefined }), line()] },
  'BR-O-13': { ...withLine({ category: 'O', rate: undefined }), allowances: [adjustment()] },
  'BR-O-14': { ...withLine({ category: 'O', rate: undefined }), charges: [adjustment()] },
  'BR-B-01': withLine({ category: 'B', rate: '22' }),
  'BR-B-02': { lines: [line({ category: 'B', rate: '22' }), line()] },
};

const unregistered = { seller: party({ vatId: undefined, id: { value: 'S-1' } }) };
const localOnly = { seller: party({ vatId: undefined, taxId: '201/113/40209', id: { value: 'S-1' } }) };
const anonymousBuyer = { buyer: party({ vatId: undefined }) };
const delivered = { delivery: { date: '2026-02-27', address: { country: 'FR' } } };

/** What makes an invoice of each VAT category valid, and which parties and rate do not. */
const CATEGORIES = [
  { family: 'S', category: 'S', rate: '19', badRate: '0', badParties: unregistered },
  { family: 'AF', category: 'L', rate: '7', badRate: '-7', badParties: unregistered },
  { family: 'AG', category: 'M', rate: '4', badRate: '-4', badParties: unregistered },
  { family: 'Z', category: 'Z', rate: '0', badRate: '5', badParties: unregistered },
  { family: 'E', category: 'E', rate: '0', badRate: '5', badParties: unregistered, exempt: true },
  { family: 'AE', category: 'AE', rate: '0', badRate: '5', badParties: anonymousBuyer, exempt: true },
  { family: 'IC', category: 'K', rate: '0', badRate: '5', badParties: anonymousBuyer, exempt: true, needs: delivered },
  { family: 'G', category: 'G', rate: '0', badRate: '5', badParties: localOnly, exempt: true },
  {
    family: 'O',
    category: 'O',
    badRate: '0',
    badParties: { seller: party() },
    exempt: true,
    needs: { ...unregistered, ...anonymousBuyer },
  },
];

export const VALID_BY_CATEGORY = {};

for (const { family, category, rate, badRate, badParties, exempt, needs } of CATEGORIES) {
  const items = (lineRate, allowanceRate, chargeRate) => ({
    ...needs,
    lines: [line({ category, rate: lineRate })],
    allowances: [adjustment({ category, rate: allowanceRate })],
    charges: [adjustment({ category, rate: chargeRate, amount: '4.50' })],
  });
  const valid = items(rate, rate, rate);
  VALID_BY_CATEGORY[category] = valid;
  const faults = [
    { ...valid, breakdowns: [] },
    ...Array(3).fill({ ...valid, ...badParties }),
    items(badRate, rate, rate),
    items(rate, badRate, rate),
    items(rate, rate, badRate),
    { ...valid, breakdown: { base: '95.50' } },
    { ...valid, breakdown: { amount: '50.00' } },
    { ...valid, breakdown: { reason: exempt ? undefined : 'Exempt by law' } },
  ];
  for (const [index, fault] of faults.entries()) FAULTS[`BR-${family}-${String(index + 1).padStart(2, '0')}`] = fault;
}
