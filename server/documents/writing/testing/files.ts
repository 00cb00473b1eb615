import iconv from 'iconv-lite';
import { readDocuments } from '../../read';
import type { Written } from '../types';

export const STAMP = { control: 7, now: Date.UTC(2026, 2, 9, 14, 5) };

export const documentsIn = (file: string | Buffer) => [...readDocuments(Buffer.from(file)).documents];

export const bytesOf = ({ content, charset }: Written): Buffer => Buffer.from(iconv.encode(content, charset));

/** What the partner reads, with every problem of the file and of its documents. */
export function readBack(written: Written) {
  const reading = readDocuments(bytesOf(written));
  const documents = [...reading.documents];
  return { documents, problems: [...reading.problems, ...documents.flatMap(({ problems }) => problems)] };
}

export function x12Set(type: string, control: string, ...body: string[]): string[] {
  return [`ST*${type}*${control}`, ...body, `SE*${body.length + 2}*${control}`];
}

export const invoiceSet = (number: string, control = '0001', total = '1000'): string[] =>
  x12Set('810', control, `BIG*20260301*${number}`, 'IT1*1*1*EA*10**VP*BOLT', `TDS*${total}`);

export function x12Group(sets: string[][], { code = 'IN', control = '42', version = '004010' } = {}): string[] {
  return [
    `GS*${code}*SALES*PAYABLES*20260301*0900*${control}*X*${version}`,
    ...sets.flat(),
    `GE*${sets.length}*${control}`,
  ];
}

export function x12File(groups: string[][], { version = '00401', usage = 'P' } = {}): string {
  const parties = `01*${'ACME'.padEnd(15)}*ZZ*${'SHOP'.padEnd(15)}`;
  const isa = `ISA*03*OURACCOUNT*01*OURSECRET1*${parties}*260301*0900*${version > '00401' ? '^' : 'U'}*${version}`;
  const count = groups.filter(([first]) => first?.startsWith('GS')).length;
  return [`${isa}*000000905*0*${usage}*:`, ...groups.flat(), `IEA*${count}*000000905`, ''].join('~');
}

export function edifactMessage(type: string, control: string, ...body: string[]): string[] {
  return [`UNH+${control}+${type}:D:96A:UN`, ...body, `UNT+${body.length + 2}+${control}`];
}

export const invoiceMessage = (number: string, control = '1', total = '10'): string[] =>
  edifactMessage('INVOIC', control, `BGM+380+${number}+9`, 'UNS+S', `MOA+77:${total}`);

export function edifactGroup(control: string, messages: string[][]): string[] {
  return [
    `UNG+INVOIC+SALES+PAYABLES+260301:0900+${control}+UN+D:96A`,
    ...messages.flat(),
    `UNE+${messages.length}+${control}`,
  ];
}

export function edifactFile(contents: string[][], { syntax = 'UNOA:3', test = false } = {}): string {
  const unb = `UNB+${syntax}+ACME:14+SHOP:ZZZ+260301:0900+REF9+OURSECRET1${test ? '+++++1' : ''}`;
  return [unb, ...contents.flat(), `UNZ+${contents.length}+REF9`, ''].join("'");
}
