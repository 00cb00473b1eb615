// One invoice as plain data, which ubl.ts and cii.ts each write in their syntax. An undefined value leaves its element out.
import Big from 'big.js';

export const IBAN = 'DE02120300000000202051';

export const line = (changes = {}) => ({
  id: '1',
  name: 'Oak shelf',
  quantity: '4',
  unit: 'C62',
  price: '25.00',
  amount: '100.00',
  category: 'S',
  rate: '19',
  ...changes,
});

export const adjustment = (changes = {}) => ({
  amount: '10.00',
  reason: 'Agreed',
  category: 'S',
  rate: '19',
  ...changes,
});

export const party = (changes = {}) => ({
  name: 'Tischlerei Süd GmbH',
  address: { country: 'DE' },
  vatId: 'DE123456789',
  ...changes,
});

const sum = (items) => items.reduce((total, { amount }) => total.plus(amount ?? 0), new Big(0));

function breakdownsOf({ lines, allowances, charges }) {
  const negated = allowances.map((item) => ({ ...item, amount: new Big(item.amount ?? 0).neg() }));
  const groups = new Map();
  for (const item of [...lines, ...negated, ...charges]) {
    const key = `${item.category} ${item.rate}`;
    if (!item.status) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()].map((items) => {
    const { category, rate } = items[0];
    const amount = sum(items)
      .times(rate ?? 0)
      .div(100)
      .toFixed(2);
    const reason = ['E', 'AE', 'K', 'G', 'O'].includes(category) ? 'Exempt by law' : undefined;
    return { category, rate, base: sum(items).toFixed(2), amount, reason };
  });
}

/** A valid invoice whose breakdown and totals follow from its lines; `breakdown` and `totals` then overrule them. */
export function invoice({ breakdown = {}, totals = {}, ...changes } = {}) {
  const head = {
    specification: 'urn:cen.eu:en16931:2017',
    number: 'R-2026-17',
    date: '2026-03-01',
    type: '380',
    currency: 'EUR',
    seller: party(),
    buyer: party({ name: 'Librairie du Port', address: { country: 'FR' }, vatId: 'FR32123456789' }),
    lines: [line()],
    allowances: [],
    charges: [],
    ...changes,
  };
  const breakdowns = head.breakdowns ?? breakdownsOf(head).map((each) => ({ ...each, ...breakdown }));
  const lines = sum(head.lines.filter(({ status }) => !status));
  const net = lines.minus(sum(head.allowances)).plus(sum(head.charges));
  const gross = net.plus(sum(breakdowns));
  return {
    ...head,
    breakdowns,
    totals: {
      lines: lines.toFixed(2),
      allowances: head.allowances.length > 0 ? sum(head.allowances).toFixed(2) : undefined,
      charges: head.charges.length > 0 ? sum(head.charges).toFixed(2) : undefined,
      net: net.toFixed(2),
      vat: sum(breakdowns).toFixed(2),
      gross: gross.toFixed(2),
      payable: gross
        .minus(totals.prepaid ?? 0)
        .plus(totals.rounding ?? 0)
        .toFixed(2),
      ...totals,
    },
  };
}
