import { readdirSync, readFileSync } from 'node:fs';
import { readDocuments } from '../../read';

const EXAMPLES = new URL('../../../../examples/', import.meta.url);

export const examples = ['x12', 'edifact'].flatMap((standard) =>
  readdirSync(new URL(standard, EXAMPLES)).map((name) => ({
    standard,
    name,
    text: readFileSync(new URL(`${standard}/${name}`, EXAMPLES), 'utf8'),
  })),
);

export const isa = (control = '000000042', usage = 'P') =>
  `ISA*00*          *00*          *ZZ*MILL           *ZZ*SHOP           *261201*0900*U*00401*${control}*0*${usage}*>~`;

/** `body` is segments with `~` between them. */
export function set(type, body, control = '0001') {
  return `ST*${type}*${control}~${body}~SE*${body.split('~').length + 2}*${control}~`;
}

export const x12File = (...sets) =>
  `${isa()}GS*XX*MILL*SHOP*20261201*0900*42*X*004010~${sets.join('')}GE*${sets.length}*42~IEA*1*000000042~`;

/** `body` is segments with `'` between them. */
export function edifactFile(type, body, start = 'UNB+UNOC:3') {
  const count = body.split(/(?<!\?)'/).length + 2;
  return `${start}+MILL:14+SHOP:14+261201:0900+R42'UNH+1+${type}:D:96A:UN'${body}'UNT+${count}+1'UNZ+1+R42'`;
}

export function read(file) {
  const reading = readDocuments(Buffer.from(file));
  const documents = [...reading.documents];
  return { standard: reading.standard, documents, problems: reading.problems };
}

export const readSet = (type, body) => read(x12File(set(type, body))).documents[0];
export const readMessage = (type, body, start) => read(edifactFile(type, body, start)).documents[0];
export const codes = ({ problems }) => problems.map(({ code }) => code);
export const hasError = ({ problems }) => problems.some(({ severity }) => severity === 'error');
export const wrap = (text, width, lineEnd = '\n') => text.match(new RegExp(`[^]{1,${width}}`, 'gu')).join(lineEnd);
export const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
