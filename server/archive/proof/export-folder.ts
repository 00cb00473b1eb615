import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digestOf, EXPORT_FILES, EXPORT_FORMAT, encode, type Manifest } from '../formats';
import { checkedName } from '../vaults/vault';

/** An export as it is written. The manifest comes last, so that one that was cut short does not pass for whole. */
export class ExportFolder {
  private readonly index = createHash('sha256');

  constructor(private readonly root: string) {
    mkdirSync(root, { recursive: true, mode: 0o700 });
    if (readdirSync(root).length > 0) throw new Error(`${root} is not empty. Export to a new folder.`);
  }

  add(name: string, bytes: Buffer): void {
    const file = join(this.root, checkedName(name));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
    this.list(name, digestOf(bytes));
  }

  addToIndex(lines: string): void {
    appendFileSync(join(this.root, EXPORT_FILES.index), lines);
    this.index.update(lines);
  }

  finish(contents: Pick<Manifest, 'from' | 'to' | 'invoices'>): void {
    this.list(EXPORT_FILES.index, this.index.digest('hex'));
    const sums = digestOf(readFileSync(join(this.root, EXPORT_FILES.sums)));
    const manifest = encode({ format: EXPORT_FORMAT, ...contents, exportedAt: new Date().toISOString(), sums });
    writeFileSync(join(this.root, EXPORT_FILES.manifest), manifest);
  }

  private list(name: string, sha256: string): void {
    appendFileSync(join(this.root, EXPORT_FILES.sums), `${sha256}  ${name}\n`);
  }
}
