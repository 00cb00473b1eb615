import type { Paper } from '../papers';
import { writeCii } from './cii';
import { writeEdifact } from './edifact';
import { writeUbl } from './ubl';
import { writeX12 } from './x12';

export function fileOf(paper: Paper): { name: string; bytes: Buffer } {
  const { xml, standard } = paper.partner;
  const stem = `${paper.kind}-${paper.number}`;
  if (paper.kind === 'invoice' && xml)
    return { name: `${stem}.xml`, bytes: { ubl: writeUbl, cii: writeCii }[xml](paper) };
  return { name: `${stem}.edi`, bytes: { x12: writeX12, edifact: writeEdifact }[standard](paper) };
}
