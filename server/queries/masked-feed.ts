import iconv from 'iconv-lite';
import { maskSecrets } from '../documents/mask';
import type { Services } from '../runtime/services';
import { type FeedFilter, readFeed } from './feed';
import type { FeedEvent, Page } from './views';

/** A resend is the order's own bytes, passwords and all. What we write ourselves has none. */
function masked(event: FeedEvent): FeedEvent {
  if (event.type !== 'edi.outgoing.resend') return event;
  const [content, charset] = [String(event.data.content), String(event.data.charset)];
  const bytes = maskSecrets(Buffer.from(iconv.encode(content, charset)));
  return { ...event, data: { ...event.data, content: iconv.decode(bytes, charset) } };
}

/** The feed as people and their scripts may read it. Only a destination gets a resend whole. */
export async function readMaskedFeed(services: Services, filter: FeedFilter): Promise<Page<FeedEvent>> {
  const { items, next } = await readFeed(services, filter);
  return { items: items.map(masked), next };
}
