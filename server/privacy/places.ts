// The columns that are searched for a person. A test holds this list to the schema.
export interface Place {
  table: string;
  key: string[];
  columns: string[];
  /** The column that names its file, whose retention it shares. */
  file?: string;
  /** Why it is reported and not changed. */
  fixed?: string;
}

const IDENTIFIES = 'documents are matched by it';
const FROM_ERP = 'your ERP supplies it';
export const ACTOR_NAME = 'name of user or token';
export const PLACES: Record<string, Place> = {
  'audit entry': { table: 'audit', key: ['id'], columns: ['subject', 'detail', 'reason'] },
  delivery: { table: 'delivery', key: ['id'], columns: ['about', 'note', 'event', 'attempts', 'assignee'] },
  'delivery report': { table: 'delivery_report', key: ['id'], columns: ['outcomes'] },
  notice: { table: 'outbox', key: ['id'], columns: ['notices'] },
  'held event': { table: 'hold', key: ['id'], columns: ['reason', 'request'] },
  document: {
    table: 'document',
    key: ['id'],
    columns: ['model', 'reason', 'answers', 'answer_reason'],
    file: 'interchange_id',
  },
  'file label': { table: 'interchange', key: ['id'], columns: ['name', 'problems', 'dismissal'], file: 'id' },
  acknowledgment: { table: 'acknowledgment', key: ['interchange_id', 'first_position'], columns: ['content'] },
  'work item': { table: 'work_item', key: ['id'], columns: ['name', 'assignee'] },
  'bulk action': { table: 'bulk', key: ['id'], columns: ['reason', 'assignee'] },
  'bulk item': { table: 'bulk_item', key: ['bulk_id', 'position'], columns: ['name', 'result'] },
  migration: { table: 'cycle_migration', key: ['id'], columns: ['reason'] },
  'saved view': { table: 'saved_view', key: ['actor_id', 'name'], columns: ['address'] },
  'name of saved view': {
    table: 'saved_view',
    key: ['actor_id', 'name'],
    columns: ['name'],
    fixed: 'its owner chose it',
  },
  [ACTOR_NAME]: {
    table: 'actor',
    key: ['id'],
    columns: ['name'],
    fixed: 'histories name it. A user is erased with --user',
  },
  'partner profile': { table: 'party', key: ['identifier'], columns: ['profile'] },
  partner: { table: 'party', key: ['identifier'], columns: ['identifier', 'name'], fixed: 'it names a trading party' },
  alias: { table: 'party_alias', key: ['identifier', 'party_id'], columns: ['identifier'], fixed: IDENTIFIES },
  'supplier code': {
    table: 'supplier_reference',
    key: ['identifier'],
    columns: ['identifier', 'code', 'name'],
    fixed: FROM_ERP,
  },
  item: { table: 'item_reference', key: ['item', 'supplier'], columns: ['description'], fixed: FROM_ERP },
  'key of cycle': { table: 'cycle', key: ['id'], columns: ['key', 'qualifier'], fixed: IDENTIFIES },
  'number cited by held event': { table: 'hold', key: ['id'], columns: ['cites'], fixed: IDENTIFIES },
  'envelope of document': {
    table: 'document',
    key: ['id'],
    columns: ['number', 'sender', 'receiver', 'mailboxes', 'attachments'],
    fixed: IDENTIFIES,
  },
  'sender of file': {
    table: 'interchange',
    key: ['id'],
    columns: ['transport_sender', 'message_id'],
    fixed: IDENTIFIES,
  },
  definition: {
    table: 'definition',
    key: ['process', 'version'],
    columns: ['source'],
    fixed: 'histories replay by it',
  },
};
