import { hash } from 'node:crypto';
import type { Archive } from '../archive/archive';
import { Erasures } from '../archive/erasures';
import { audit } from '../auth/audit';
import { identityDigest } from '../auth/sso';
import { insertContents, readContent } from '../intake/content';
import { keepAnAdmin } from '../operations/access';
import type { Services } from '../runtime/services';
import { erasedActorName } from '../store/erasures';
import { searchTerm } from '../store/references';
import { inTransaction, type Transaction } from '../store/transaction';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { eraseFromHistory } from './erase-history';
import { cycleKeptUntil, type Kept, keptByLaw } from './legal';
import { countByKind, findMentions, type Mention } from './mentions';
import { type Contact, ERASED, isAmong, type Person, Redactor } from './person';
import { ACTOR_NAME } from './places';

interface ErasureReport {
  applied: boolean;
  /** What was looked for. */
  terms: string[];
  /** How many of each kind. */
  erased: Record<string, number>;
  kept: Kept[];
}

/** For the audit log, which must not name them again. */
export const subjectOf = ({ user }: Person): string => (user ? `user ${user.id}` : 'a contact');

async function eraseFromFile(transaction: Transaction, id: string, person: Person, redactor: Redactor): Promise<void> {
  const { rows } = await transaction.query(
    'select coalesce(erased_sha256, sha256) as digest from interchange where id = $1 for update',
    [id],
  );
  const before = await readContent(transaction, id);
  if (!before) return;
  const bytes = redactor.bytes(before);
  // A file that was altered must go on failing `verify`.
  const digest = hash('sha256', before) === rows[0]?.digest ? hash('sha256', bytes) : rows[0]?.digest;
  transaction.send('delete from interchange_content where interchange_id = $1', [id]);
  await insertContents(transaction, [{ id, bytes }]);
  transaction.send('update interchange set erased_sha256 = $2 where id = $1', [id, digest]);
  const words = person.terms.flatMap((term) => [term, ...term.split(' ')]).map(searchTerm);
  transaction.send('delete from file_term where interchange_id = $1 and term = any($2)', [id, words]);
}

function withoutContacts(profile: string, { terms }: Person): string {
  const { contacts, ...rest }: { contacts?: Contact[] } = JSON.parse(profile);
  return JSON.stringify({ ...rest, contacts: contacts?.filter(({ email }) => !isAmong(terms, email)) });
}

async function eraseFromRow(transaction: Transaction, row: Mention['row'], person: Person, redactor: Redactor) {
  if (!row) return;
  const { table, key, columns } = row.place;
  const where = key.map((column, index) => `${column} = $${index + 1}`).join(' and ');
  for (const column of columns) {
    const locked = `select ${column}::text as stored from ${table} where ${where} for update`;
    const stored = (await transaction.query<{ stored: string | null }>(locked, row.key)).rows[0]?.stored;
    if (!stored) continue;
    const text = redactor.text(column === 'profile' ? withoutContacts(stored, person) : stored, column);
    const value = table !== 'bulk' && column === 'assignee' && text === ERASED ? null : text;
    const update = `update ${table} set ${column} = $${key.length + 1} where ${where}`;
    if (value !== stored) transaction.send(update, [...row.key, value]);
  }
}

/** What they did stays, as the work of an actor without a name. */
async function eraseAccount(transaction: Transaction, { id, name }: NonNullable<Person['user']>): Promise<void> {
  await keepAnAdmin({ transaction }, name);
  transaction.send('update actor set name = $2 where id = $1', [id, erasedActorName(id)]);
  // One who was disabled leaves a digest, or their provider would sign them in as somebody new.
  transaction.send(
    `update account set password_hash = null, issuer = null, disabled_at = coalesce(disabled_at, now()),
       subject = case when disabled_at is not null then coalesce(${identityDigest('issuer', 'subject')}, subject) end
     where actor_id = $1`,
    [id],
  );
  for (const table of ['session', 'saved_view']) transaction.send(`delete from ${table} where actor_id = $1`, [id]);
}

/** An archived history spells its actors' names. */
async function archivedUnderTheirName({ db, settings }: Services, id: number): Promise<Kept[]> {
  const { rows } = await db.query<{ key: string; until: Date }>(
    `select key, ${cycleKeptUntil(settings.current().archive.retentionYears)} as until from cycle
     where exists (select from history join archive_object on subject = cycle_id and archive_object.seq >= history.seq
       where cycle_id = cycle.id and actor_id = $1) order by key`,
    [id],
  );
  return rows.map(({ key, until }) => keptByLaw(`their name in the archived history of invoice ${key}`, until));
}

/** Without a reason it is a preview. Each place is a transaction of its own, so a run that was cut short is run again. */
export async function erase({ services, vaults }: Archive, person: Person, reason?: string): Promise<ErasureReport> {
  const { db } = services;
  const { user, terms } = person;
  const applied = reason !== undefined;
  if (user) await inTransaction(db, (transaction) => keepAnAdmin({ transaction }, user.name));
  const records = new Erasures(vaults);
  const redactor = new Redactor(person);
  const isTheirAccount = ({ kind, id }: Mention) => kind === ACTOR_NAME && id === String(user?.id);
  const mentions = (await findMentions(services, redactor)).filter((mention) => !isTheirAccount(mention));
  if (applied) {
    const entry = { action: 'erase person', kind: 'user', subject: subjectOf(person) } as const;
    await audit(services, { actorId: COMMAND_LINE_ACTOR }, { ...entry, reason: redactor.text(reason, 'reason') });
  }
  for (const mention of mentions.filter(({ kept }) => !kept)) {
    const { kind, id, row } = mention;
    if (kind !== 'history' && !applied) continue;
    await inTransaction(db, async (transaction) => {
      if (kind === 'history')
        mention.kept = await eraseFromHistory(services, records, transaction, id, redactor, applied);
      else if (kind === 'file') await eraseFromFile(transaction, id, person, redactor);
      else await eraseFromRow(transaction, row, person, redactor);
    });
  }
  // Last, since the account and the profile are how a second run finds the person.
  if (user && applied) await inTransaction(db, (transaction) => eraseAccount(transaction, user));
  const kept = mentions.flatMap(({ kept }) => kept ?? []);
  return {
    applied,
    terms: [...new Set(user ? [user.name, ...terms] : terms)],
    erased: countByKind([...(user ? [{ kind: 'account' }] : []), ...mentions.filter(({ kept }) => !kept)]),
    kept: user ? kept.concat(await archivedUnderTheirName(services, user.id)) : kept,
  };
}
