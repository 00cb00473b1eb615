import { parse } from 'csv-parse/sync';
import { testApi } from '../../api/testing/client';
import { play, TICKET } from '../../queries/testing/traffic';
import { DAY } from '../../time';

export const daysAgo = (days) => Date.now() - days * DAY;
export const dayOf = (instant) => new Date(instant).toISOString().slice(0, 10);

/** The API of an installation that has a user's own process too, and what a report's story does with it. */
export async function office() {
  const ticket = TICKET.replace(
    'timers:',
    '  DONE -> SENT: on reopen\n  SENT -> LOST: on lose\nerrors:\n  - LOST\ntimers:',
  );
  const api = await testApi({ processes: { ticket } });
  async function get(path) {
    const { status, body } = await api.get(path);
    if (status !== 200) throw new Error(`${path}: ${body.detail}`);
    return body;
  }
  return {
    ...api,
    get,
    /** `steps` are pairs of an event and how many days ago it happened. */
    async story(key, steps, options = {}) {
      for (const [event, days] of steps) await play(api.services, key, [event], { at: daysAgo(days), ...options });
    },
    /** A whole list, by small pages. */
    async listed(path, limit = 25) {
      const items = [];
      for (let after = ''; after !== null; ) {
        const page = await get(`${path}${path.includes('?') ? '&' : '?'}limit=${limit}&after=${after}`);
        items.push(...page.items);
        after = page.next;
      }
      return items;
    },
    exported: async (path) => parse(await get(path.replace(/\?|$/, '.csv$&')), { bom: true, columns: true }),
  };
}

/** Every number of cycles in a report, wherever it stands. */
export function figuresIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...('list' in value && 'count' in value ? [value] : []), ...Object.values(value).flatMap(figuresIn)];
}
