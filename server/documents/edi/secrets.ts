/** Given a segment's values (the tag first), says whether the one at `index` is secret. */
type Rule = (values: string[], index: number) => boolean;

/** Qualifiers of bank routing, account and card numbers: X12's element 128 and EDIFACT's 1153. */
const X12_ACCOUNTS = /^(?:01|02|03|04|05|11|13|14|8V|ABA|BKT|DNR|E4|IBN|PB|PSM|PY|RR|RT|SG)$/i;
const EDIFACT_ACCOUNTS = /^(?:AAF|ADE|AIU|ATJ|ATK|PB|PY|RR|RT)\W/i;

const fits = (value: string | undefined, length: number): boolean => (value ?? '').length <= length;

/** A lost or an extra separator shifts the passwords, so an odd ISA gives up everything as far as its receiver. */
const isa: Rule = (values, index) => {
  const regular = [1, 3, 5].every((qualifier) => fits(values[qualifier], 2)) && fits(values[7], 2);
  return regular ? index === 2 || index === 4 : index <= 6;
};

/** The password follows the date and the control number, wherever a lost separator has put them. */
const afterControl =
  (password: number): Rule =>
  (values, index) =>
    /^\d{6,8}\D\d{4,6}$/.test(values[4] ?? '') && fits(values[5], 14) ? index === password : index >= 4;

/** Senders often shift the bank details by an element, so anything long after the payment format is taken for one. */
const payment: Rule = (values, index) => {
  const value = values[index] ?? '';
  if (index === 16 && /^20\d\d(?:0[1-9]|1[0-2])[0-3]\d$/.test(value)) return false;
  return index === 7 || index === 9 || index === 13 || index === 15 || (index > 2 && !fits(value, 3));
};

const reference: Rule = (values, index) => index > 1 && X12_ACCOUNTS.test(values[1] ?? '');

const badValue: Rule = (values, index) => index === 4 && /^(?:507|508|I02|I04)$/.test(values[2] ?? '');

/** Where each segment keeps secrets. Receipts and advices quote bad values, which can be any of them. */
export const SECRETS: Record<string, Rule> = {
  ISA: isa,
  BPR: payment,
  BPS: payment,
  REF: reference,
  N9: reference,
  N1: (values, index) => index === 4 && /^(?:13|31|CF|SW)$/.test(values[3] ?? ''),
  AK4: badValue,
  IK4: badValue,
  TED: (values, index) => index >= 7 && /^BP[RS]$/.test(values[3] ?? ''),
  UNB: afterControl(6),
  UNG: afterControl(8),
  FII: (_, index) => index >= 2,
  RFF: (values, index) => index === 1 && EDIFACT_ACCOUNTS.test(values[1] ?? ''),
};

/** How many of a secret value's first characters are its qualifier, which stays readable. */
export const qualifierLength = (tag: string, value: string): number => (tag === 'RFF' ? value.search(/\W/) : 0);

const PAYMENT_START = /^[A-Z]\W[\d.,-]+\W[CD]\W/i;

/** How the segments go on whose tags also end words, as in VISA or LIEFERUNG, and whose rules look at no qualifier. */
export const SIGNATURES: Record<string, RegExp> = {
  ISA: /^0\d\W.{0,12}\W0\d/,
  BPR: PAYMENT_START,
  BPS: PAYMENT_START,
  UNB: /^[A-Z]{4}\W\d/i,
  UNG: /^[A-Z]{6}\W.*\W\d{6,8}\W\d{4}/i,
  FII: /^[A-Z]{1,3}\+/i,
};
