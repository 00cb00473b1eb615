// Documents between an invented buyer and supplier.
const BUYER = 'FERNHILL';
const SUPPLIER = 'KESTRELTOOLS';
const GROUPS = { 850: 'PO', 855: 'PR', 856: 'SH', 810: 'IN', 820: 'RA' };

export const ENVELOPE_PASSWORD = 'OPENSESAME';

let lastControl = 0;

function interchange(type: keyof typeof GROUPS, from: string, to: string, body: string[]) {
  const control = String(++lastControl).padStart(9, '0');
  const parties = `ZZ*${from.padEnd(15)}*ZZ*${to.padEnd(15)}`;
  return [
    `ISA*00*          *01*${ENVELOPE_PASSWORD}*${parties}*260301*0900*U*00401*${control}*0*P*:`,
    `GS*${GROUPS[type]}*${from}*${to}*20260301*0900*${lastControl}*X*004010`,
    `ST*${type}*0001`,
    ...body,
    `SE*${body.length + 2}*0001`,
    `GE*1*${lastControl}`,
    `IEA*1*${control}~`,
  ].join('~');
}

export function order(number: string, { description = 'Claw hammer' } = {}) {
  return interchange(850, BUYER, SUPPLIER, [
    `BEG*00*SA*${number}**20260301`,
    'CUR*BY*USD',
    'N1*SE*Kestrel Tools',
    'PO1*1*10*EA*12.50**VP*HAM-16',
    `PID*F****${description}`,
    'CTT*1',
  ]);
}

export function confirmation(number: string, { reversed = true } = {}) {
  const [from, to] = reversed ? [SUPPLIER, BUYER] : [BUYER, SUPPLIER];
  return interchange(855, from, to, [`BAK*00*AT*${number}*20260301`]);
}

export function dearerConfirmation(number: string) {
  return interchange(855, SUPPLIER, BUYER, [
    `BAK*00*AC*${number}*20260301`,
    'PO1*1*10*EA*14**VP*HAM-16',
    'ACK*IP*10*EA',
  ]);
}

export function shipment(number: string, { quantity = 10 } = {}) {
  return interchange(856, SUPPLIER, BUYER, [
    `BSN*00*ASN-${number}*20260304*0900`,
    'HL*1**S',
    'HL*2*1*O',
    `PRF*${number}`,
    'HL*3*2*I',
    'LIN**VP*HAM-16',
    `SN1**${quantity}*EA`,
  ]);
}

export function invoice(number: string, { cents = 1250 } = {}) {
  return interchange(810, SUPPLIER, BUYER, [
    `BIG*20260305*INV-${number}**${number}`,
    `IT1*1*10*EA*${(cents / 100).toFixed(2)}**VP*HAM-16`,
    `TDS*${cents * 10}`,
  ]);
}

/** Pays 100.00 of the invoice's 125.00, and deducts the rest. */
export function shortPayment(number: string) {
  return interchange(820, BUYER, SUPPLIER, [
    'BPR*I*100*C*NON',
    `TRN*1*PAY-${number}`,
    'ENT*1',
    `RMR*IV*INV-${number}**100*125`,
    'ADX*-25*04',
  ]);
}
