import { given, render, type Segment } from '../../server/documents/writing/segments';
import { amountOf, cashOf, compactDay, hourAndMinute, type Line, money, type Paper, sum, totalsOf } from '../papers';
import type { Company } from '../partners';

/** Each kind's message, and its BGM's document and function codes. */
const MESSAGES = {
  order: ['ORDERS', '220', '9'],
  change: ['ORDCHG', '230', '4'],
  cancellation: ['ORDCHG', '230', '1'],
  confirmation: ['ORDRSP', '231', '29'],
  refusal: ['ORDRSP', '231', '27'],
  shipment: ['DESADV', '351', '9'],
  invoice: ['INVOIC', '380', '9'],
  remittance: ['REMADV', '481', '9'],
  receipt: ['CONTRL'],
} as const;

const dated = (qualifier: string, at: number): Segment => ['DTM', [qualifier, compactDay(at), '102']];
const amount = (qualifier: string, cents: number): Segment => ['MOA', [qualifier, { number: money(cents) }]];
const party = (role: string, { id, name }: Company): Segment => ['NAD', role, [id, '', '9'], '', { text: name }];
const priceOf = ({ price }: Line): Segment => ['PRI', ['AAA', { number: money(price) }]];

const counted = ({ place, code, name, quantity }: Line, qualifier: string, action = ''): Segment[] => [
  ['LIN', `${place}`, action, [code, 'SA']],
  ['IMD', 'F', '', ['', '', '', { text: name }]],
  ['QTY', [qualifier, `${quantity}`, 'PCE']],
];

function bodyOf(paper: Paper): Segment[] {
  if (paper.kind === 'receipt') {
    const { control, from, to } = paper.of;
    return [['UCI', `${control}`, [from.id, '14'], [to.id, '14'], '7']];
  }
  const { number, buyer, supplier, partner } = paper;
  const [, name, purpose] = MESSAGES[paper.kind];
  const credits = paper.kind === 'invoice' ? paper.credits : undefined;
  const start: Segment[] = [['BGM', credits ? '381' : name, number, purpose], dated('137', paper.at)];
  const currency: Segment = ['CUX', ['2', partner.currency, '4']];
  const summary: Segment = ['UNS', 'S'];
  if (paper.kind === 'remittance') {
    const items = paper.items.flatMap((item): Segment[] => [
      ['DOC', item.credit ? '381' : '380', item.invoice],
      amount('9', item.owed),
      amount('12', Math.abs(cashOf(item))),
      ...given(item.discount, amount('52', item.discount)),
      ...given(item.deducted, ['AJT', '3']),
      ...given(item.deducted, amount('5', item.deducted)),
    ]);
    const total = amount('12', sum(paper.items.map(cashOf)));
    return [...start, party('PR', buyer), party('PE', supplier), currency, ...items, summary, total];
  }

  const { lines, order } = paper;
  const heading = [
    ...start,
    ...(paper.kind === 'order' ? [dated('2', paper.deliveryAt)] : []),
    ...given(order, ['RFF', ['ON', order?.number]]),
    ...given(credits, ['RFF', ['IV', credits]]),
    party('BY', buyer),
    party('SU', supplier),
  ];
  if (paper.kind === 'shipment') return [...heading, ['CPS', '1'], ...lines.flatMap((line) => counted(line, '12'))];
  if (paper.kind !== 'invoice') {
    const action = paper.kind === 'order' ? '' : paper.kind === 'change' ? '3' : '5';
    return [...heading, currency, ...lines.flatMap((line) => [...counted(line, '21', action), priceOf(line)]), summary];
  }
  const { net, tax, gross } = totalsOf(paper, partner);
  const vat: Segment = ['TAX', '7', 'VAT', '', '', ['', '', '', `${partner.vat}`], 'S'];
  return [
    ...heading,
    currency,
    ['PAT', '1'],
    dated('13', paper.dueAt),
    ...lines.flatMap((line) => [...counted(line, '47'), amount('203', amountOf(line)), priceOf(line), vat]),
    summary,
    ...[amount('77', gross), amount('79', net), amount('176', tax)],
    ...[vat, amount('125', net), amount('124', tax)],
  ];
}

export function writeEdifact(paper: Paper): Buffer {
  const { from, to, at, control, garbled } = paper;
  const marks = { component: ':', element: '+', decimal: '.', release: '?', segment: "'", ...paper.partner.delimiters };
  const version = paper.kind === 'receipt' ? '3' : '96A';
  const body = bodyOf(paper);
  const segments: Segment[] = [
    ['UNB', ['UNOC', '3'], [from.id, '14'], [to.id, '14'], [compactDay(at).slice(2), hourAndMinute(at)], `${control}`],
    ['UNH', '1', [MESSAGES[paper.kind][0], 'D', version, 'UN']],
    ...body,
    ['UNT', `${body.length + (garbled ? 3 : 2)}`, '1'],
    ['UNZ', '1', `${control}`],
  ];
  const advice = `UNA${marks.component}${marks.element}${marks.decimal}${marks.release} ${marks.segment}`;
  return Buffer.from(advice + render(segments, marks), 'latin1');
}
