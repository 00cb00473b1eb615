// The servers that share one database. Those on other machines have other data folders, and must still agree.
import { createHmac, hash, randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../auth/refusal';
import { destinationsOf } from '../outbox/routes';
import { createOnce, readText } from './files';
import type { Services } from './services';

export const BEAT_MS = 2000;
export const LIVING_PEERS = "(select * from peer where seen_at > now() - interval '10 seconds') as peer";

const BEAT = `with forgotten as (delete from peer where seen_at < now() - interval '1 hour' and id <> $1)
  insert into peer (id, name, duties, folder, settings, session, destinations) values ($1, $2, $3, $4, $5, $6, $7)
  on conflict (id) do update set seen_at = now(), settings = $5, destinations = $7`;

interface Peer {
  name: string;
  duties: string[];
  folder: string;
  /** Digests. */
  settings: string;
  session: string | null;
  /** Those that it delivers to. */
  destinations: string[];
}

/** A copy of the folder has the same file, and another inode. */
function folderOf({ dataDir }: Services): string {
  const file = join(dataDir, 'folder-id');
  createOnce(file, randomUUID);
  return `${readText(file)} ${statSync(file).ino}`;
}

const settingsOf = ({ settings }: Services): string => hash('sha256', JSON.stringify(settings.current()));

function disagreement(ours: Peer, theirs: Peer, archivesLocally: boolean): string | undefined {
  const both = (duty: string) => ours.duties.includes(duty) && theirs.duties.includes(duty);
  if (ours.folder !== theirs.folder) {
    const other = `${theirs.name} uses this database from another data folder`;
    if (ours.settings !== theirs.settings) return `${other}, with other settings. Give both the same edicycle.yaml.`;
    if (both('web') && (!ours.session || ours.session !== theirs.session)) {
      return `${other}, and would not know this one's sessions. Give both the same NEXTAUTH_SECRET.`;
    }
    if (both('worker') && archivesLocally) {
      return `${other}, which would split the archive in two. Share one data folder, or set archive.s3.`;
    }
  }
  if (both('worker') && ours.settings === theirs.settings && `${ours.destinations}` !== `${theirs.destinations}`) {
    return `Of this worker and ${theirs.name}, only one has KAFKA_BROKERS. Give it to both.`;
  }
}

/** This process among the others. A command has no duties, and is not listed. */
export class Peers {
  private readonly id = randomUUID();
  // Read now, since a web server later fills it in from its own folder.
  private readonly secret = process.env.NEXTAUTH_SECRET;

  constructor(
    private readonly services: Services,
    private readonly duties: string[] = [],
  ) {}

  /** Throws if a running server disagrees. One that may have died is waited for, until it beats or lapses. */
  async demandAgreement(): Promise<void> {
    const firstSeen = new Map<string, number>();
    for (let found = await this.disagreements(); found.length > 0; found = await this.disagreements()) {
      for (const { id, seenAt, message } of found) {
        if (seenAt > (firstSeen.get(id) ?? seenAt)) throw new Error(message);
        firstSeen.set(id, seenAt);
      }
      await sleep(BEAT_MS / 4);
    }
  }

  /** Lists this server, and says how it disagrees with the others. */
  async beat(): Promise<string[]> {
    const { name, duties, folder, settings, session, destinations } = this.self();
    await this.services.db.query(BEAT, [this.id, name, duties, folder, settings, session, destinations]);
    return (await this.disagreements()).map(({ message }) => message);
  }

  async leave(): Promise<void> {
    await this.services.db.query('delete from peer where id = $1', [this.id]);
  }

  async disagreements(): Promise<{ id: string; seenAt: number; message: string }[]> {
    const { db, settings } = this.services;
    const others = `select * from ${LIVING_PEERS} where id <> $1`;
    const { rows } = await db.query<Peer & { id: string; seen_at: Date }>(others, [this.id]);
    return rows.flatMap((peer) => {
      const message = disagreement(this.self(), peer, !settings.current().archive.s3);
      return message ? { id: peer.id, seenAt: peer.seen_at.getTime(), message } : [];
    });
  }

  private self(): Peer {
    const { services, duties, secret } = this;
    return {
      name: `edicycle on ${hostname()} (process ${process.pid})`,
      duties,
      folder: folderOf(services),
      settings: settingsOf(services),
      session: secret ? createHmac('sha256', secret).update('peer').digest('hex').slice(0, 8) : null,
      destinations: duties.includes('worker') ? [...destinationsOf(services.settings.current()).keys()] : [],
    };
  }
}

/** The console changes the settings file of its own folder, which servers with another would never see. */
export async function demandOneFolder(services: Services): Promise<void> {
  const { rows } = await services.db.query<Peer>(`select * from ${LIVING_PEERS}`);
  const other = rows.find(({ folder }) => folder !== folderOf(services));
  if (other) throw new Refusal(409, `${other.name} has a data folder of its own. Change edicycle.yaml in each folder.`);
}
