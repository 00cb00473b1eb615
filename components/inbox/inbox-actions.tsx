import type { InboxEntry } from '@/server/queries/inbox-views';
import { Decisions } from '../documents/decisions';
import { DismissFile } from '../files/dismiss-file';
import { DismissHeldEvent } from '../held-events/held-event-table';

/** Attaching is offered with each waiting part. */
export function InboxActions({ item }: { item: InboxEntry }) {
  if (item.kind === 'file') return <DismissFile id={item.id} name={item.name} />;
  return item.kind === 'event' ? <DismissHeldEvent id={item.id} name={item.name} /> : <Decisions {...item} />;
}
