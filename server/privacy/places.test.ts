import { expect, test } from 'vitest';
import { testServices } from '../runtime/testing';
import { PLACES } from './places';

/** Erased by code of their own. */
const ERASED_APART = {
  account: 'password_hash issuer subject',
  cycle: 'snapshot',
  file_term: 'term',
  history: 'payload effect',
  interchange_content: 'bytes',
};

/** Copies of a party's identifier, a cycle's key or a document's number, which is reported where it comes from. */
const COPIES = {
  archive_object: 'key',
  archive_queue: 'error',
  control_number: 'route',
  delivery: 'partner line',
  hold: 'awaits',
  item_reference: 'supplier',
  reference: 'term',
  threshold_reference: 'partner',
  token: 'partner',
  work_item: 'parties',
};

/** Codes, figures, digests, and names of things. */
const IMPERSONAL = {
  _prisma_migrations: 'id checksum migration_name logs',
  account: 'role',
  acknowledgment: 'type',
  actor: 'kind',
  archive_bucket: 'vault address',
  archive_object: 'vault name version sha256',
  archive_queue: 'kind',
  archive_seal: 'sha256',
  audit: 'action kind',
  bulk: 'action',
  bulk_item: 'subject kind reasons actions currency status',
  cycle: 'process state head currency',
  cycle_migration: 'process states',
  definition: 'process',
  delivery: 'destination kind event_id type status',
  delivery_report: 'destination',
  document: 'standard type kind group_code interchange_control group_control digest status answer_verdict',
  feed_cursor: 'name cursor address',
  heartbeat: 'name',
  history: 'event salt hash',
  hold: 'event',
  interchange: 'sha256 erased_sha256 standard',
  item_reference: 'item code pack',
  outbox: 'types counts',
  party: 'trades',
  peer: 'name duties folder settings session destinations',
  reference: 'role',
  refused_event: 'topic sha256',
  release: 'version',
  report_day: 'currency',
  report_state: 'process state',
  report_trail: 'currency',
  settings_section: 'name digest',
  share_link: 'hash',
  sign_in_count: 'key',
  state_count: 'process state currency',
  stock_code: 'code location',
  stock_position: 'state location alarm',
  threshold_reference: 'item location minimum maximum pack moq safety lead review price currency',
  token: 'role hash',
  work_item: 'subject kind process currency reasons',
  worker: 'host',
};

const TEXT_COLUMNS = `select table_name || '.' || column_name as name from information_schema.columns
  where table_schema = current_schema() and udt_name !~ '^_?(int\\d|float\\d|numeric|bool|uuid|timestamptz|date)$'`;

test('each column that can hold text is searched for a person, or is known to need no search', async () => {
  const { db } = await testServices();
  const searched = Object.values(PLACES).map(({ table, columns }) => [table, columns.join(' ')]);
  const named = [...searched, ...[ERASED_APART, COPIES, IMPERSONAL].flatMap(Object.entries)].flatMap(
    ([table, columns]) => columns.split(' ').map((column) => `${table}.${column}`),
  );
  const { rows } = await db.query(TEXT_COLUMNS);
  expect(rows.map(({ name }) => name).sort()).toEqual(named.sort());
});
