import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import {
  dayInName,
  decode,
  digestOf,
  EXPORT_FILES,
  EXPORT_FORMAT,
  type Head,
  HISTORY_FORMAT,
  type HistoryFile,
  type Manifest,
  type Seal,
  sealNumber,
} from '../formats';
import { brokenChain } from '../histories';
import { readIndex } from './export-index';
import { type Fault, Faults } from './faults';
import { followSeals, type SealChain, sealedHeadFault } from './seal-chain';

interface ExportVerdict extends Pick<Manifest, 'from' | 'to' | 'invoices'> {
  ok: boolean;
  files: number;
  seals: SealChain;
  /** History rows that were recorded after the last seal. */
  unsealedRows: number;
  faults: Fault[];
}

/** What Finder and Explorer leave in a folder that someone has looked at. */
const isLitter = (name: string): boolean => /^(\.|Thumbs\.db$|desktop\.ini$)/i.test(name);
const cycleInName = (name: string): string => name.split('/')[2]?.slice(0, 36) ?? '';

class ExportCheck {
  readonly faults = new Faults();
  /** Of every file that is there. */
  readonly digests = new Map<string, string>();
  /** The invoice that each sealed object belongs to. */
  private readonly sealed = new Map<string, string>();
  /** The sealed heads of the cycles that have a history here. */
  private readonly heads = new Map<string, (Head & { seal: number })[]>();
  /** The last sealed head of each invoice that was received in the period. */
  private readonly owed = new Map<string, Head & { seal: number }>();
  /** The length of each cycle's longest history here. */
  private readonly lengths = new Map<string, number>();
  unsealedRows = 0;

  constructor(
    private readonly root: string,
    private readonly manifest: Manifest,
  ) {
    for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
      if (entry.isDirectory() || isLitter(entry.name)) continue;
      const name = relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/');
      this.digests.set(name, digestOf(this.read(name)));
    }
    for (const name of this.under('histories', 'in_progress')) this.heads.set(cycleInName(name), []);
  }

  checkSeals(): Promise<SealChain> {
    const sources = this.under('seals').map((name) => ({ name, read: async () => this.read(name) }));
    const first = sources.reduce((least, { name }) => Math.min(least, sealNumber(name) || least), Infinity);
    return followSeals(sources, first, this.faults, (seal) => this.takeSeal(seal, first));
  }

  checkSums(): void {
    const { sums, manifest } = EXPORT_FILES;
    if (this.digests.get(sums) !== this.manifest.sums) {
      this.fault(sums, 'is missing, or is not the one that the manifest names');
      return;
    }
    const lines = this.read(sums).toString().trimEnd().split('\n');
    const listed = new Map(lines.map((line) => [line.slice(66), line.slice(0, 64)]));
    // The seals have the last word on what they hold.
    for (const [name, sha256] of listed) if (!this.sealed.has(name)) this.expect(name, sha256);
    for (const name of this.digests.keys()) {
      if (!listed.has(name) && name !== sums && name !== manifest) this.fault(name, 'is not part of the export');
    }
  }

  checkContents(): void {
    for (const name of this.under('originals', 'histories'))
      if (!this.sealed.has(name)) this.fault(name, 'is in no seal');
    for (const name of this.under('histories', 'in_progress')) {
      try {
        const file = decode<HistoryFile>(this.read(name), HISTORY_FORMAT);
        if (file) this.checkHistory(name, file);
        else this.fault(name, 'is not a history');
      } catch {
        this.fault(name, 'lacks a part of a history');
      }
    }
  }

  /** Call after `checkContents`. */
  checkInvoices(): void {
    for (const { cycle, key, seq, seal } of this.owed.values()) {
      // An archived history ends just before the event that says so.
      if ((this.lengths.get(cycle) ?? -1) >= seq - 1) continue;
      this.faults.add({ key, cycle, message: `Its history is missing from the export: seal ${seal} holds its head` });
    }
  }

  checkIndex(): void {
    const { index } = EXPORT_FILES;
    const { invoices } = this.manifest;
    try {
      const lines = readIndex(this.read(index));
      if (lines.length !== invoices) this.fault(index, `lists ${lines.length}, and the manifest counts ${invoices}`);
      for (const { number: key, original, history } of lines) {
        for (const object of [original, history]) {
          if (!object || this.digests.has(object) || this.sealed.has(object)) continue;
          this.faults.add({ key, object, message: `${object} is missing from the export: ${index} lists it` });
        }
      }
    } catch {
      this.fault(index, 'cannot be read');
    }
  }

  private takeSeal({ number, sealedAt, heads, objects }: Seal, first: number): void {
    const { from, to } = this.manifest;
    if (number === first && first > 1 && sealedAt >= from) {
      this.faults.add({ message: `The seals before number ${first} are missing, so the period may not be whole` });
    }
    for (const head of heads) {
      this.heads.get(head.cycle)?.push({ ...head, seal: number });
      if (head.day && head.day >= from && head.day <= to) this.owed.set(head.cycle, { ...head, seal: number });
    }
    for (const { name, key, sha256 } of objects) {
      if (!this.digests.has(name) && (dayInName(name) < from || dayInName(name) > to)) continue;
      this.sealed.set(name, key);
      this.expect(name, sha256);
    }
  }

  private checkHistory(object: string, file: HistoryFile): void {
    const { cycle, history, originals } = file;
    const fault = (seq: number | undefined, message: string) =>
      this.faults.add({ key: cycle.key, cycle: cycle.id, seq, object, message });
    this.lengths.set(cycle.id, Math.max(history.length, this.lengths.get(cycle.id) ?? 0));
    const broken = brokenChain(file);
    if (broken) fault(...broken);
    for (const { name, sha256 } of originals) {
      if (this.digests.get(name) !== sha256) fault(undefined, `Its original, ${name}, is missing or was altered`);
    }

    // An archived history may have grown since, whereas one in progress was read after every seal here.
    const open = object.startsWith('in_progress/');
    const heads = (this.heads.get(cycle.id) ?? []).filter(({ seq }) => open || seq <= history.length);
    for (const { seq, hash, seal } of heads) {
      if (history[seq - 1]?.hash !== hash) fault(seq, sealedHeadFault(seal, history[seq - 1]?.hash));
    }
    if (!open) return;
    if (heads.length === 0) fault(undefined, 'This history is in no seal');
    this.unsealedRows += Math.max(0, history.length - (heads.at(-1)?.seq ?? 0));
  }

  private expect(name: string, sha256: string): void {
    const found = this.digests.get(name);
    if (found !== sha256)
      this.fault(name, found ? 'was altered: its digest does not match' : 'is missing from the export');
  }

  private fault(object: string, what: string): void {
    this.faults.add({ key: this.sealed.get(object), object, message: `${object} ${what}` });
  }

  private under(...folders: string[]): string[] {
    return [...this.digests.keys()].filter((name) => folders.some((folder) => name.startsWith(`${folder}/`)));
  }

  private read(name: string): Buffer {
    return readFileSync(join(this.root, name));
  }
}

function readManifest(root: string): Manifest {
  const file = join(root, EXPORT_FILES.manifest);
  if (!readdirSync(root).includes(EXPORT_FILES.manifest)) {
    throw new Error(`${file} is missing: this is not an export, or it was cut short.`);
  }
  const manifest = decode<Manifest>(readFileSync(file), EXPORT_FORMAT);
  if (!manifest) throw new Error(`${file} is not in the format ${EXPORT_FORMAT}.`);
  return manifest;
}

/** Needs the folder alone. */
export async function verifyExport(root: string): Promise<ExportVerdict> {
  const manifest = readManifest(root);
  const check = new ExportCheck(root, manifest);
  const seals = await check.checkSeals();
  check.checkSums();
  check.checkContents();
  check.checkInvoices();
  check.checkIndex();
  const { from, to, invoices } = manifest;
  const { digests, unsealedRows, faults } = check;
  return {
    ok: faults.list.length === 0,
    from,
    to,
    invoices,
    files: digests.size,
    seals,
    unsealedRows,
    faults: faults.list,
  };
}
