// Writes small EDIFACT files between two parties, about ten jars of honey at 50.00.

const [BUYER, SUPPLIER] = ['2001000000012', '2002000000019'];
const PARTIES = [`NAD+BY+${BUYER}::9`, `NAD+SU+${SUPPLIER}::9`, 'CUX+2:EUR:4'];
export const HONEY = 'LIN+1++2002000011015:EN';
let lastControl = 0;

function edifact(type, body) {
  const [from, to] = ['ORDERS', 'ORDCHG', 'REMADV'].includes(type) ? [BUYER, SUPPLIER] : [SUPPLIER, BUYER];
  const control = `C${++lastControl}`;
  const header = [`UNB+UNOC:3+${from}:14+${to}:14+261203:0830+${control}`, `UNH+1+${type}:D:96A:UN`];
  return Buffer.from(`${[...header, ...body, `UNT+${body.length + 2}+1`, `UNZ+1+${control}`].join("'\n")}'\n`);
}

export const orders = (key) =>
  edifact('ORDERS', [
    `BGM+220+${key}+9`,
    'DTM+137:20261201:102',
    ...PARTIES,
    HONEY,
    'QTY+21:10:PCE',
    'PRI+AAA:50',
    'UNS+S',
  ]);

export const ordchg = (key, quantity) =>
  edifact('ORDCHG', [
    `BGM+230+C${key}+4`,
    'DTM+137:20261203:102',
    `RFF+ON:${key}`,
    ...PARTIES,
    HONEY,
    `QTY+21:${quantity}:PCE`,
    'UNS+S',
  ]);

export const ordrsp = (key, answer, date) =>
  edifact('ORDRSP', [`BGM+231+A${date}+${answer}`, `DTM+137:${date}:102`, `RFF+ON:${key}`, ...PARTIES, 'UNS+S']);

export const desadv = (key) =>
  edifact('DESADV', [
    `BGM+351+S${key}+9`,
    'DTM+137:20261205:102',
    `RFF+ON:${key}`,
    ...PARTIES,
    'CPS+1',
    HONEY,
    'QTY+12:10:PCE',
  ]);

export function invoic(
  number,
  key,
  { type = 380, purpose = 9, total = 500, date = '20261206', references = [], ...given } = {},
) {
  const { lines = [HONEY, 'QTY+47:10:PCE', `MOA+203:${total}`, `PRI+AAA:${total / 10}`] } = given;
  const cited = [...(key ? [`RFF+ON:${key}`] : []), ...references];
  return edifact('INVOIC', [
    `BGM+${type}+${number}+${purpose}`,
    `DTM+137:${date}:102`,
    ...cited,
    ...PARTIES,
    ...lines,
    'UNS+S',
    `MOA+77:${total}`,
  ]);
}

export function remadv(number, invoice, amount, { purpose = 9, date = '20261220' } = {}) {
  const items = invoice ? [`DOC+380+${invoice}`, `MOA+12:${amount}`] : [];
  return edifact('REMADV', [
    `BGM+481+${number}+${purpose}`,
    `DTM+137:${date}:102`,
    ...PARTIES,
    ...items,
    'UNS+S',
    `MOA+12:${amount}`,
  ]);
}
