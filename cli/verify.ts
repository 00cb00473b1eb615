import type { Command } from 'commander';
import type { Fault } from '../server/archive/proof/faults';
import type { SealChain } from '../server/archive/proof/seal-chain';
import { describeSeal, withArchive } from './archive';
import { markFault, print } from './shared';
import { counted, lines } from './terminal';

interface Outcome {
  verdict: { ok: boolean; faults: Fault[]; seals: SealChain | null };
  notes: string[];
  checked: string;
}

function describeFault({ key, cycle, seq, message }: Fault): string {
  const place = `${key ?? ''}${cycle ? ` (cycle ${cycle})` : ''}${seq ? `, entry ${seq}` : ''}`.trim();
  return place ? `${place}: ${message}` : message;
}

async function checkInstallation(command: Command): Promise<Outcome> {
  const { verify } = await import('../server/archive/proof/verify');
  const verdict = await withArchive(command, verify);
  const { cycles, objects, invoices, pending, erased, removed } = verdict;
  const escaped = invoices.escaped > 0 ? ` + ${invoices.escaped} escaped` : '';
  const notes = [
    `Invoices: ${invoices.received} received = ${invoices.archived} archived + ${invoices.inProgress} in progress${escaped}.`,
  ];
  if (pending.originals + pending.histories > 0) {
    const waiting = `${counted(pending.originals, 'original')} and ${counted(pending.histories, 'history', 'histories')}`;
    notes.push(`Waiting for the archiver: ${waiting}.`);
  }
  if (erased) notes.push(`Text was erased from ${counted(erased, 'history', 'histories')}.`);
  if (removed > 0) notes.push(`Removed by retention: ${counted(removed, 'cycle or file', 'cycles and files')}.`);
  const checked = `${counted(cycles, 'history', 'histories')}, ${counted(objects ?? 0, 'archived object')}`;
  return { verdict, notes, checked };
}

async function checkExport(folder: string): Promise<Outcome> {
  const { verifyExport } = await import('../server/archive/proof/verify-export');
  const verdict = await verifyExport(folder);
  const { from, to, invoices, files, unsealedRows } = verdict;
  const notes = [`The export holds ${counted(invoices, 'invoice')} received from ${from} to ${to}.`];
  if (unsealedRows > 0) notes.push(`Recorded after the last seal: ${counted(unsealedRows, 'history row')}.`);
  return { verdict, notes, checked: counted(files, 'file') };
}

async function run(options: { export?: string }, command: Command): Promise<void> {
  const { verdict, notes, checked } = await (options.export === undefined
    ? checkInstallation(command)
    : checkExport(options.export));
  const { ok, faults, seals } = verdict;
  print(command, verdict, () =>
    lines([
      ...faults.map(describeFault),
      ...notes,
      ...(seals?.last ? [describeSeal(seals.last)] : []),
      `Checked ${checked} and ${counted(seals?.count ?? 0, 'seal')}: ${counted(faults.length, 'fault')}.`,
    ]),
  );
  if (!ok) markFault();
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('Check every history, the archive and its seals, and that no invoice escaped.')
    .option('--export <dir>', 'check an export instead, without a database')
    .option('--json', 'print one JSON value')
    .action(run);
}
