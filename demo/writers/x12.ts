import { given, render, type Segment } from '../../server/documents/writing/segments';
import { cashOf, compactDay, hourAndMinute, type Line, money, type Paper, sum, totalsOf } from '../papers';

/** Each kind's transaction set, and its functional group. */
const SETS = {
  order: ['850', 'PO'],
  change: ['860', 'PC'],
  cancellation: ['860', 'PC'],
  confirmation: ['855', 'PR'],
  refusal: ['855', 'PR'],
  shipment: ['856', 'SH'],
  invoice: ['810', 'IN'],
  remittance: ['820', 'RA'],
  receipt: ['997', 'FA'],
} as const;

const priced = (tag: string, { place, quantity, price, code, name }: Line): Segment[] => [
  [tag, `${place}`, `${quantity}`, 'EA', money(price), 'PE', 'VN', code],
  ['PID', 'F', '', '', '', { text: name }],
];

function bodyOf(paper: Paper): Segment[] {
  const { number, buyer, supplier, partner } = paper;
  const day = compactDay(paper.at);
  const parties = (buying = 'BY', selling = 'SE'): Segment[] => [
    ['N1', buying, { text: buyer.name }, '92', buyer.id],
    ['N1', selling, { text: supplier.name }, '92', supplier.id],
  ];
  const currency: Segment = ['CUR', 'BY', partner.currency];
  if (paper.kind === 'receipt') {
    const [set, group] = SETS[paper.of.kind];
    return [
      ['AK1', group, `${paper.of.control}`],
      ['AK2', set, '0001'],
      ['AK5', 'A'],
      ['AK9', 'A', '1', '1', '1'],
    ];
  }
  if (paper.kind === 'remittance') {
    return [
      ['BPR', 'I', money(sum(paper.items.map(cashOf))), 'C', 'ACH', ...Array<string>(11).fill(''), day],
      ['TRN', '1', number],
      currency,
      ...parties('PR', 'PE'),
      ['ENT', '1'],
      ...paper.items.flatMap((item): Segment[] => {
        const discount = item.discount ? money(item.discount) : '';
        return [
          ['RMR', item.credit ? 'CM' : 'IV', item.invoice, '', money(cashOf(item)), money(item.owed), discount],
          ...given(item.deducted, ['ADX', money(-item.deducted), '04']),
        ];
      }),
    ];
  }

  const { lines, order } = paper;
  const [cited, citedDay] = [order?.number, order && compactDay(order.at)];
  const count: Segment = ['CTT', `${lines.length}`];
  switch (paper.kind) {
    case 'order':
      return [
        ['BEG', '00', 'SA', number, '', day],
        currency,
        ['DTM', '002', compactDay(paper.deliveryAt)],
        ...parties(),
        ...lines.flatMap((line) => priced('PO1', line)),
        count,
      ];
    case 'change':
    case 'cancellation':
      return [
        ['BCH', paper.kind === 'change' ? '04' : '01', 'SA', cited, '', '1', citedDay, '', '', '', day],
        ...parties(),
        ...lines.map(
          ({ place, quantity, price, code }): Segment => [
            'POC',
            ...[`${place}`, 'CA', `${quantity}`, `${quantity}`, 'EA', money(price), 'PE', 'VN', code],
          ],
        ),
      ];
    case 'confirmation':
    case 'refusal':
      return [
        ['BAK', '00', paper.kind === 'refusal' ? 'RJ' : 'AD', cited, citedDay, '', '', '', number, day],
        ...parties(),
        ...lines.flatMap((line): Segment[] => [...priced('PO1', line), ['ACK', 'IA', `${line.quantity}`, 'EA']]),
      ];
    case 'shipment':
      return [
        ['BSN', '00', number, day, hourAndMinute(paper.at)],
        ['HL', '1', '', 'S'],
        ['DTM', '011', day],
        ...parties(),
        ['HL', '2', '1', 'O'],
        ['PRF', cited, '', '', citedDay],
        ...lines.flatMap(({ place, code, quantity }, index): Segment[] => [
          ['HL', `${index + 3}`, '2', 'I'],
          ['LIN', `${place}`, 'VN', code],
          ['SN1', '', `${quantity}`, 'EA'],
        ]),
      ];
    case 'invoice':
      return [
        ['BIG', day, number, citedDay, cited, '', '', paper.credits ? 'CR' : 'DI'],
        currency,
        ...given(paper.credits, ['REF', 'OI', paper.credits]),
        ...parties(),
        ['ITD', '01', '3', '', '', '', compactDay(paper.dueAt)],
        ...lines.flatMap((line) => priced('IT1', line)),
        ['TDS', `${totalsOf(paper, partner).gross}`],
        count,
      ];
  }
}

export function writeX12(paper: Paper): Buffer {
  const { from, to, at, control, garbled } = paper;
  const delimiters = { element: '*', component: '>', segment: '~', ...paper.partner.delimiters };
  const [set, group] = SETS[paper.kind];
  const [day, time, reference] = [compactDay(at), hourAndMinute(at), `${control}`.padStart(9, '0')];
  const body = bodyOf(paper);
  const noPassword = ['00', ' '.repeat(10), '00', ' '.repeat(10)];
  const ends = ['ZZ', from.id.padEnd(15), 'ZZ', to.id.padEnd(15)];
  const segments: Segment[] = [
    ['ISA', ...noPassword, ...ends, day.slice(2), time, 'U', '00401', reference, '0', 'P', delimiters.component],
    ['GS', group, from.id, to.id, day, time, `${control}`, 'X', '004010'],
    ['ST', set, '0001'],
    ...body,
    ['SE', `${body.length + (garbled ? 3 : 2)}`, '0001'],
    ['GE', '1', `${control}`],
    ['IEA', '1', reference],
  ];
  return Buffer.from(render(segments, delimiters));
}
