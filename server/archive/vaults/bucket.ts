import { hash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  GetObjectCommand,
  GetObjectLockConfigurationCommand,
  ListObjectVersionsCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { noop } from 'es-toolkit';
import type { BucketSettings } from '../settings';
import { type Content, digestOfPieces, type Place, type Vault } from './vault';

// The client's version is pinned, so its notice about what later ones need of Node is not for our users.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
// Where it finds no keys, the client would ask a metadata address that nobody has named.
process.env.AWS_EC2_METADATA_DISABLED ??= 'true';

const GONE = new Set(['NoSuchKey', 'NoSuchVersion']);

async function bodyOf(content: Content) {
  if (Buffer.isBuffer(content)) return { Body: content, ContentMD5: hash('md5', content, 'base64') };
  const ContentMD5 = Buffer.from(await digestOfPieces(content.pieces(), 'md5'), 'hex').toString('base64');
  return { ContentLength: content.size, ContentMD5 };
}

/**
 * Reads the pieces anew for each request, since one that is sent on to the bucket's region has used its body up.
 * Rejects when they fail: the client does not hear of that, and its request would only time out.
 */
function feed(command: PutObjectCommand, pieces: () => AsyncIterable<Buffer>): Promise<never> {
  return new Promise((_, reject) => {
    const body = () => Readable.from(pieces(), { objectMode: false }).on('error', reject);
    command.middlewareStack.add((next) => (args) => next({ ...args, input: { ...args.input, Body: body() } }), {
      step: 'initialize',
      priority: 'low',
    });
  });
}

/** An S3 bucket with Object Lock. The lock is on a version, so objects are always read by theirs. */
export class BucketVault implements Vault {
  private readonly client: S3Client;
  private readonly Bucket: string;
  private readonly prefix: string;

  constructor(
    readonly id: string,
    private readonly settings: BucketSettings,
    private readonly options: { abortSignal: AbortSignal },
  ) {
    const { bucket, prefix, endpoint, region = 'us-east-1', profile } = settings;
    this.Bucket = bucket;
    this.prefix = prefix ? `${prefix}/` : '';
    this.client = new S3Client({
      endpoint,
      region,
      profile,
      forcePathStyle: endpoint !== undefined,
      followRegionRedirects: true,
      // Object Lock wants a checksum, and MD5 is the one that every server takes. We compare SHA-256 ourselves.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      // By default the client waits for ever on a server that has gone silent.
      requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000 },
      // It would write to the console, past our log, for each body in pieces that is redirected or refused.
      logger: { debug: noop, info: noop, warn: noop, error: noop },
    });
    options.abortSignal.addEventListener('abort', () => this.client.destroy());
  }

  async prepare(): Promise<void> {
    const command = new GetObjectLockConfigurationCommand({ Bucket: this.Bucket });
    const answer = await this.client.send(command, this.options).catch((error: Error) => {
      if (error.name !== 'ObjectLockConfigurationNotFoundError') this.fail(error);
    });
    if (answer?.ObjectLockConfiguration?.ObjectLockEnabled === 'Enabled') return;
    throw new Error(`The bucket ${this.Bucket} has no Object Lock. Enable it, or name another in archive.s3.bucket.`);
  }

  async write(name: string, content: Content, retainUntil: Date): Promise<Place> {
    const command = new PutObjectCommand({
      Bucket: this.Bucket,
      Key: this.prefix + name,
      ...(await bodyOf(content)),
      ObjectLockMode: this.settings.mode === 'compliance' ? 'COMPLIANCE' : 'GOVERNANCE',
      ObjectLockRetainUntilDate: retainUntil,
    });
    const broken = Buffer.isBuffer(content) ? [] : [feed(command, content.pieces)];
    const { VersionId } = await Promise.race([this.client.send(command, this.options).catch(this.fail), ...broken]);
    if (!VersionId) throw new Error(`${this.id} gave no version to ${name}, so it cannot be locked.`);
    return { name, version: VersionId };
  }

  /** A bucket answers a write only once it is durable. */
  async flush(): Promise<void> {}

  read(place: Place): Promise<Buffer | undefined> {
    return this.consume(place, buffer);
  }

  digest(place: Place): Promise<string | undefined> {
    return this.consume(place, digestOfPieces);
  }

  async list(start: string): Promise<Place[]> {
    const first = new Map<string, Place>();
    for (let marker = {}; ; ) {
      const command = new ListObjectVersionsCommand({ Bucket: this.Bucket, Prefix: this.prefix + start, ...marker });
      const page = await this.client.send(command, this.options).catch(this.fail);
      // A name's versions come newest first. Anyone may add one, or a delete marker, but not remove the first.
      for (const { Key = '', VersionId = null } of page.Versions ?? []) {
        first.set(Key, { name: Key.slice(this.prefix.length), version: VersionId });
      }
      if (!page.IsTruncated) return [...first.values()];
      marker = { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker };
    }
  }

  private async consume<Result>(
    { name, version }: Place,
    take: (body: Readable) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      const input = { Bucket: this.Bucket, Key: this.prefix + name, VersionId: version ?? undefined };
      const { Body } = await this.client.send(new GetObjectCommand(input), this.options);
      return Body && (await take(Body as Readable));
    } catch (error) {
      return GONE.has((error as Error).name) ? undefined : this.fail(error as Error);
    }
  }

  private readonly fail = (cause: NodeJS.ErrnoException): never => {
    throw new Error(`Cannot use ${this.id}: ${cause.message || cause.code}`, { cause });
  };
}
