import { resolve } from 'node:path';
import type { Services } from '../../runtime/services';
import type { BucketSettings } from '../settings';
import { FOLDER, FolderVault } from './folder';
import type { Place, Vault } from './vault';

const REMEMBER = `insert into archive_bucket (vault, address) values ($1, $2)
  on conflict (vault) do update set address = excluded.address`;

const idOf = ({ bucket, prefix }: BucketSettings): string => `s3://${bucket}${prefix ? `/${prefix}` : ''}`;

/** The vault that the settings name, which takes all writes, and every one that was used before. */
export class Vaults {
  private readonly folder: Vault;
  /** By address, which may change while a bucket stays the same. */
  private readonly buckets = new Map<string, Promise<Vault>>();
  private readonly prepared = new WeakSet<Vault>();
  private earlier?: Map<string, BucketSettings>;

  constructor(
    private readonly services: Services,
    private readonly abortSignal: AbortSignal,
  ) {
    this.folder = new FolderVault(resolve(services.dataDir, 'archive'));
  }

  async current(): Promise<Vault> {
    const settings = this.configured();
    const vault = settings ? await this.bucket(settings) : this.folder;
    if (this.prepared.has(vault)) return vault;
    await vault.prepare();
    if (settings) await this.services.db.query(REMEMBER, [vault.id, JSON.stringify(settings)]);
    this.prepared.add(vault);
    return vault;
  }

  async all(): Promise<Vault[]> {
    const ids = [...(await this.loadEarlier()).keys()];
    const settings = this.configured();
    if (settings) ids.push(idOf(settings));
    return Promise.all([...new Set([FOLDER, ...ids])].map((id) => this.named(id)));
  }

  /** Those that do not rest on the database's word, as an earlier bucket's address does. */
  async trusted(): Promise<Vault[]> {
    const settings = this.configured();
    return settings ? [this.folder, await this.bucket(settings)] : [this.folder];
  }

  async read(object: Place & { vault: string }): Promise<Buffer | undefined> {
    return (await this.named(object.vault)).read(object);
  }

  async digest(object: Place & { vault: string }): Promise<string | undefined> {
    return (await this.named(object.vault)).digest(object);
  }

  /** Whole seconds, as S3 keeps them. */
  retainUntil(): Date {
    const until = new Date(Math.ceil(Date.now() / 1000) * 1000);
    until.setUTCFullYear(until.getUTCFullYear() + this.services.settings.current().archive.retentionYears);
    return until;
  }

  private async named(id: string): Promise<Vault> {
    if (id === FOLDER) return this.folder;
    const configured = this.configured();
    if (configured && idOf(configured) === id) return this.bucket(configured);
    const settings = this.earlier?.get(id) ?? (await this.loadEarlier()).get(id);
    if (!settings) throw new Error(`The address of ${id} is not known.`);
    return this.bucket(settings);
  }

  private configured(): BucketSettings | undefined {
    const { s3 } = this.services.settings.current().archive;
    if (!s3) return undefined;
    const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL, AWS_REGION } = process.env;
    const endpoint = s3.endpoint || AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL || undefined;
    return { ...s3, endpoint, region: s3.region || AWS_REGION || undefined };
  }

  private async loadEarlier(): Promise<Map<string, BucketSettings>> {
    const { rows } = await this.services.db.query<{ vault: string; address: string }>('table archive_bucket');
    this.earlier = new Map(rows.map(({ vault, address }) => [vault, JSON.parse(address)]));
    return this.earlier;
  }

  private bucket(settings: BucketSettings): Promise<Vault> {
    const address = JSON.stringify(settings);
    const { abortSignal } = this;
    const opened =
      this.buckets.get(address) ??
      import('./bucket').then(({ BucketVault }) => new BucketVault(idOf(settings), settings, { abortSignal }));
    this.buckets.set(address, opened);
    return opened;
  }
}
