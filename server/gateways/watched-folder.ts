import type { Dirent } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import pMap from 'p-map';
import { lacksTrailer } from '../documents/read';
import { MAX_FILE_BYTES } from '../intake/content';
import type { PackedResult } from '../intake/results';
import type { Services } from '../runtime/services';
import { gatewayActor } from './actor';
import { sendDeadLetters } from './dead-letter';
import { bytePath, entriesOf, readable, readVersion, statOf, unlessGone, versionOf } from './disk';
import { Layout } from './layout';
import type { InboxFolder } from './settings';
import { type Found, Shelf } from './shelf';

const BATCH = { files: 200, bytes: 32 * 1024 * 1024 };
/** The shelf is looked at this many times less often than files take to settle. */
const SHELF_PATIENCE = 6;
const NOT_AN_ARRIVAL =
  /^[.~]|~$|\.(tmp|temp|part|partial|filepart|crdownload|swp|lock|inprogress)$|^(thumbs\.db|desktop\.ini)$/i;

type Candidate = Found & { size: number; modifiedAt: number };

/** What this process has seen of one version of a file. Times are its own, as a file server's clock may differ. */
interface Sighting {
  version: string;
  since: number;
  /** It lacks its trailer, so its writer may only have paused. */
  unfinished?: true;
  /** It is committed, and may be moved aside from this time on. */
  leavesAt?: number;
}

const placeOf = ({ base, path }: Found): string => join(base, path);

const hasError = ({ problems }: Pick<PackedResult, 'problems'>) =>
  problems.some(({ severity }) => severity === 'error');

function mayBeCutShort(result: PackedResult): boolean {
  for (const batch of result.documents.batches()) if (batch.some(hasError)) return true;
  return result.documents.length === 0 || hasError(result);
}

/** Takes in the files that a gateway leaves in a folder. Reading a file twice changes nothing, so it needs no lock. */
export class WatchedFolder {
  private readonly root: string;
  private readonly shelf: Shelf;
  private sightings = new Map<string, Sighting>();
  private changedOnShelf: Candidate[] = [];
  private shelfSeenAt = 0;
  private actorId?: number;

  constructor(
    private readonly services: Services,
    private readonly settings: InboxFolder,
    private readonly report: (error: Error) => void,
  ) {
    this.root = bytePath(resolve(services.dataDir, settings.path));
    this.shelf = new Shelf(this.root);
  }

  async poll(signal?: AbortSignal): Promise<void> {
    const layout = new Layout(this.settings.pattern, this.services.settings.current().us.identifiers);
    if (!(await statOf(this.root))) throw new Error(`The inbox folder ${readable(this.root)} does not exist.`);
    const files = [...(await this.list(layout, this.root)), ...(await this.reviewShelf(layout))];
    const now = performance.now();
    this.sightings = new Map(
      files.map((file) => {
        const known = this.sightings.get(placeOf(file));
        return [placeOf(file), known?.version === file.version ? known : { version: file.version, since: now }];
      }),
    );

    const ready = files.filter((file) => this.isReady(file, now)).sort((a, b) => a.modifiedAt - b.modifiedAt);
    for (const batch of batchesOf(ready)) {
      if (signal?.aborted) return;
      this.actorId ??= await gatewayActor(this.services, 'watched folder');
      await this.take(batch, layout, this.actorId);
      await this.putAside(batch);
    }
    await this.putAside(files);
  }

  private async list(layout: Layout, base: string, folder = '', depth = 0): Promise<Candidate[]> {
    const skip = (error: Error) => void this.report(error);
    const entries = (await entriesOf(join(base, folder)).catch(unlessGone).catch(skip)) ?? [];
    const candidatesAt = async (entry: Dirent): Promise<Candidate[]> => {
      const path = join(folder, entry.name);
      if (NOT_AN_ARRIVAL.test(entry.name)) return [];
      if (entry.isDirectory() && layout.enters(readable(entry.name), depth)) {
        return this.list(layout, base, path, depth + 1);
      }
      const stats = entry.isFile() && layout.takes(readable(path)) && (await statOf(join(base, path)).catch(skip));
      return stats ? [{ base, path, version: versionOf(stats), size: stats.size, modifiedAt: stats.mtimeMs }] : [];
    };
    // One by one, each file would wait for a turn of a busy server's event loop.
    return (await pMap(entries, candidatesAt, { concurrency: 32 })).flat();
  }

  /** The files that changed after they were moved aside. A batch that has lain still for long enough is retired. */
  private async reviewShelf(layout: Layout): Promise<Candidate[]> {
    const { stableFor, watchFor } = this.settings;
    if (this.changedOnShelf.length === 0 && Date.now() < this.shelfSeenAt + stableFor * SHELF_PATIENCE) return [];
    const changed: Candidate[] = [];
    for (const { batch, since } of await this.shelf.batches()) {
      const versions = await this.shelf.versionsIn(batch);
      const grown = (await this.list(layout, batch)).filter(({ path, version }) => versions.get(path) !== version);
      changed.push(...grown);
      if (grown.length === 0 && Date.now() > since + watchFor) await this.shelf.retire(batch, since);
    }
    this.shelfSeenAt = Date.now();
    this.changedOnShelf = changed;
    return changed;
  }

  private isReady(file: Candidate, now: number): boolean {
    const sighting = this.sightings.get(placeOf(file));
    const { stableFor, watchFor } = this.settings;
    // An empty file has most likely only been opened.
    const wait = file.size === 0 || sighting?.unfinished ? watchFor : stableFor;
    return sighting !== undefined && sighting.leavesAt === undefined && now >= sighting.since + wait;
  }

  /** The files are read in order and committed together. One that fails is left for the next poll. */
  private async take(files: Candidate[], layout: Layout, actorId: number): Promise<void> {
    const commits: Promise<unknown>[] = [];
    for (const file of files) {
      if (file.size > MAX_FILE_BYTES) {
        await this.refuse(file).catch(this.report);
        continue;
      }
      const bytes = await readVersion(placeOf(file), file.version).catch(this.report);
      const sighting = this.sightings.get(placeOf(file));
      if (!bytes || !sighting) continue;
      // Taking it would send its partner a rejection.
      if (!sighting.unfinished && lacksTrailer(bytes)) {
        sighting.unfinished = true;
        this.services.logger.warn(`${readable(placeOf(file))} has no trailer yet. It waits for its writer.`);
        continue;
      }
      const path = readable(file.path);
      const transport = layout.transportOf(readable(this.root), path);
      const received = this.services.intake.receivePacked({ bytes, actorId, name: basename(path), transport });
      // One that may be cut short stays where its writer, or a transfer that resumes, will look for it.
      const stay = (result: PackedResult) => (bytes.length > 0 && mayBeCutShort(result) ? this.settings.watchFor : 0);
      commits.push(received.then((result) => this.leaveIn(file, stay(result)), this.report));
    }
    await Promise.all(commits);
  }

  private leaveIn(file: Found, ms: number): void {
    const sighting = this.sightings.get(placeOf(file));
    if (sighting) sighting.leavesAt = performance.now() + ms;
  }

  private async refuse(file: Candidate): Promise<void> {
    const path = readable(join(this.root, file.path));
    const reason = `The file has ${file.size} bytes, and the limit is ${MAX_FILE_BYTES}.`;
    const letter = { subject: path, data: { path, reason } };
    await this.services.store.transaction(async (transaction) => sendDeadLetters(transaction, 'file', [letter]));
    this.services.logger.error(`${path}: ${reason} It goes to .edicycle/refused.`);
    this.leaveIn(file, Number.POSITIVE_INFINITY);
    await this.shelf.refuse(file);
  }

  private async putAside(files: Found[]): Promise<void> {
    const now = performance.now();
    const done: Found[] = [];
    for (const file of files) {
      if ((this.sightings.get(placeOf(file))?.leavesAt ?? Number.POSITIVE_INFINITY) > now) continue;
      const stats = await statOf(placeOf(file));
      if (stats && versionOf(stats) === file.version) done.push(file);
    }
    try {
      await this.shelf.put(done);
      for (const file of done) this.sightings.delete(placeOf(file));
    } catch (error) {
      for (const file of done) this.leaveIn(file, this.settings.stableFor * SHELF_PATIENCE);
      // Without the batch's name, which would make each try a new line of the log.
      const [cause] = (error as Error).message.split(',');
      this.report(new Error(`Files in ${readable(this.root)} were taken in, and cannot be moved aside: ${cause}`));
    }
  }
}

function* batchesOf(files: Candidate[]): Generator<Candidate[]> {
  let [batch, bytes]: [Candidate[], number] = [[], 0];
  for (const file of files) {
    batch.push(file);
    bytes += file.size;
    if (batch.length < BATCH.files && bytes < BATCH.bytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
