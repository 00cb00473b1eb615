// Writes small X12 files between the buyer SHOP and the supplier ACME. A line is `[quantity, item, unit, price]`.

const GROUP_CODES = {
  850: 'PO',
  855: 'PR',
  856: 'SH',
  810: 'IN',
  820: 'RA',
  860: 'PC',
  865: 'CA',
  997: 'FA',
  824: 'AG',
  812: 'CD',
  846: 'IB',
  852: 'PD',
  861: 'RC',
  180: 'AN',
};
const FROM_BUYER = new Set([850, 860, 820]);
let lastControl = 1000;

export function interchange(
  segments,
  { from, to, fromMailbox = from, toMailbox = to, control = ++lastControl, test = false },
) {
  const number = String(control).padStart(9, '0');
  const ends = `ZZ*${fromMailbox.padEnd(15)}*ZZ*${toMailbox.padEnd(15)}`;
  const header = `ISA*00*          *00*          *${ends}*261201*0900*U*00401*${number}*0*${test ? 'T' : 'P'}*>`;
  const groups = segments.filter((segment) => segment.startsWith('GS')).length;
  return Buffer.from(`${[header, ...segments, `IEA*${groups}*${number}`].join('~\n')}~\n`);
}

export function x12(type, body, options = {}) {
  const [sender, receiver] = FROM_BUYER.has(type) ? ['SHOP', 'ACME'] : ['ACME', 'SHOP'];
  const { from = sender, to = receiver, control = ++lastControl, time = '0900', count = body.length + 2 } = options;
  const group = `GS*${GROUP_CODES[type]}*${from}*${to}*20261201*${time}*${control}*X*004010`;
  return interchange([group, `ST*${type}*0001`, ...body, `SE*${count}*0001`, `GE*1*${control}`], {
    ...options,
    from,
    to,
    control,
  });
}

export const LINES = [
  [10, 'BOLT', 'EA', '20.00'],
  [4, 'NUT', 'EA', '75.00'],
];

const priced = (tag, lines) =>
  lines.map(
    ([quantity, item, unit = 'EA', price = '1'], index) =>
      `${tag}*${index + 1}*${quantity}*${unit}*${price}**VP*${item}`,
  );

export const order = (number, { lines = LINES, purpose = '00', release = '', date = '20261201', ...options } = {}) =>
  x12(850, [`BEG*${purpose}*SA*${number}*${release}*${date}`, 'CUR*BY*USD', ...priced('PO1', lines)], options);

export const response = (number, { answer = 'AD', date = '20261202', body = [], ...options } = {}) =>
  x12(855, [`BAK*00*${answer}*${number}*20261201*****${date}`, ...body], options);

export const change = (number, { purpose = '04', sequence = 1, date = '20261203', body = [], ...options } = {}) =>
  x12(860, [`BCH*${purpose}*SA*${number}**${sequence}*20261201*****${date}`, ...body], options);

/** `orders` maps each order's number to its lines. */
export function shipment(number, orders, { purpose = '00', date = '20261205', ...options } = {}) {
  const body = [`BSN*${purpose}*${number}*${date}*0900`, 'HL*1**S'];
  let level = 1;
  for (const [cited, lines] of Object.entries(orders)) {
    const parent = ++level;
    body.push(`HL*${parent}*1*O`, `PRF*${cited}`);
    for (const [quantity, item, unit = 'EA'] of lines)
      body.push(`HL*${++level}*${parent}*I`, `LIN**VP*${item}`, `SN1**${quantity}*${unit}`);
  }
  return x12(856, body, options);
}

export const invoice = (
  number,
  cited,
  cents,
  { lines = LINES, type = '', purpose = '', date = '20261206', header = [], ...options } = {},
) =>
  x12(
    810,
    [
      `BIG*${date}*${number}**${cited}***${type}*${purpose}`.replace(/\*+$/, ''),
      ...header,
      ...priced('IT1', lines),
      `TDS*${cents}`,
    ],
    options,
  );

/** `items` are whole segments, such as `RMR*IV*INV-1**500.00`. */
export const remittance = (number, total, items, options = {}) =>
  x12(
    820,
    [`BPR*I*${total}*C*ACH************20261220`, `TRN*1*${number}`, ...(options.header ?? []), 'ENT*1', ...items],
    options,
  );

export const receipt = (code, control, verdict, options = {}) =>
  x12(
    997,
    [`AK1*${code}*${control}`, ...(options.sets ?? []), `AK9*${verdict}*1*1*${verdict === 'A' ? 1 : 0}`],
    options,
  );

export const fullCycle = (key) => [
  order(key),
  response(key),
  shipment(`S-${key}`, { [key]: LINES }),
  invoice(`I-${key}`, key, 50000),
  remittance(`R-${key}`, '500.00', [`RMR*IV*I-${key}**500.00`]),
];
