import type { EventEntry } from '@/server/queries/views';
import { formatExact } from '../time/format';
import { undoingWords } from './compensation/words';

/** The installation's and the operators' events. Those of documents and of users' own steps keep their names. */
const EVENTS = new Map(
  Object.entries({
    timeout: 'A deadline passed',
    resolve: 'Escalation resolved',
    'postpone deadline': 'Deadline postponed',
    'assign cycle': 'Assignee changed',
    'add note': 'Note',
    cancel: 'Cancellation asked for',
    'approve compensation': 'Cancellation approved',
    'refuse compensation': 'Cancellation refused',
    'finish step': 'Undoing step done',
    'fail step': 'Undoing step failed',
    'retry step': 'Undoing step retried',
    'set terms': 'Partner’s terms applied',
    'waive step': 'Step waived',
    'close short': 'Closed short',
    'conflicting document': 'A conflicting document came',
    'dismiss document': 'Document dismissed',
    receive: 'Received',
    'syntactic ok': 'Syntax is valid',
    'syntactic failed': 'Syntax is invalid',
    'semantic ok': 'Content is valid',
    'semantic failed': 'Content is invalid',
    'match result': 'Compared with its order',
    'business ok': 'Business checks passed',
    'business failed': 'Business checks failed',
    enriched: 'Codes looked up',
    'enrichment failed': 'Look-up failed',
    'look up again': 'Reference data changed',
    published: 'Queued for the ERP',
    routed: 'Routed',
    'routing failed': 'Routing failed',
    'erp ack': 'Acknowledged by the ERP',
    'erp reject': 'Rejected by the ERP',
    payment: 'Named in a remittance',
    processed: 'Booked and paid',
    archived: 'Archived',
    answered: 'Answered in an acknowledgment of ours',
    'forgo resend': 'Not issued again',
    withdrawn: 'Withdrawn by the supplier',
    retry: 'Tried again',
    accept: 'Accepted by an operator',
    degrade: 'Went on degraded',
    'reject for good': 'Rejected for good',
  }),
);

/** None says "sent": that is for the delivery to say. */
const WRITINGS = new Map([
  ['edi.outgoing.acknowledgment', 'Acknowledgment written'],
  ['edi.outgoing.rejection', 'Rejection written'],
  ['edi.outgoing.compensation', 'Cancellation document written'],
  ['edi.outgoing.resend', 'Order issued again'],
]);

/** An event's data is whatever its caller sent. */
const membersOf = ({ data }: EventEntry): Record<string, unknown> => ({ ...(typeof data === 'object' && data) });

export function eventWords(entry: EventEntry): string {
  const { event, emitted, status } = entry;
  // An attempt that was turned down did none of what the words say.
  if (status === 'rejected') return event;
  if (event === 'announce' || event === 'document sent')
    return WRITINGS.get(emitted[0] ?? '') ?? (event === 'announce' ? 'Command issued' : 'Issued again with its file');
  if (event === 'void invoice') return membersOf(entry).voided ? 'A rejected invoice left out' : 'An invoice counts';
  return EVENTS.get(event) ?? event;
}

/** What was decided, and what the person wrote. */
export function particularsOf(entry: EventEntry): unknown[] {
  const { note, reason, until, assignee, step, decision, action, key, verdict, findings } = membersOf(entry);
  const particulars: Record<string, () => unknown> = {
    'postpone deadline': () => `Until ${formatExact(Number(until), 'UTC')}`,
    'assign cycle': () => (assignee ? `To ${assignee}` : 'To nobody'),
    resolve: () => [reason, decision].filter(Boolean).join(': '),
    announce: () => action && undoingWords(String(action)),
    'match result': () => key && `Order ${key}: ${verdict}`,
    'finish step': () => `Step ${step}`,
    'fail step': () => `Step ${step}`,
    'retry step': () => `Step ${step}`,
  };
  const known = entry.status !== 'rejected' && Object.hasOwn(particulars, entry.event);
  const words = note ?? reason;
  return [
    known && particulars[entry.event]?.(),
    ...(Array.isArray(findings)
      ? findings.map((finding) => typeof finding?.message === 'string' && finding.message)
      : []),
    typeof words === 'string' && `“${words}”`,
  ];
}
