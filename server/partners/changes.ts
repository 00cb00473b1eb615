import { randomBytes } from 'node:crypto';
import type { Profile } from '../processes/profile';
import type { PartnerChange } from './schema';

type Webhook = { webhook: string; secret: string };

export const webhooksOf = ({ destinations }: Profile): Webhook[] => destinations.filter((each) => 'webhook' in each);

/** A webhook keeps its secret, also when its address is corrected: it then takes that of one that is gone. */
function destinationsAfter(
  before: Profile,
  given: NonNullable<PartnerChange['destinations']>,
): Profile['destinations'] {
  const stored = webhooksOf(before);
  const gone = stored.filter(({ webhook }) => !given.some((each) => each.webhook === webhook));
  return given.map(({ name = '', webhook, newSecret }) => {
    if (!webhook) return { name };
    const earlier = newSecret ? undefined : (stored.find((each) => each.webhook === webhook) ?? gone.shift());
    return { webhook, secret: earlier?.secret ?? `whsec_${randomBytes(32).toString('base64')}` };
  });
}

const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** What the change leaves out stays as it was. */
export function profileAfter(before: Profile, change: PartnerChange): Profile {
  const { identifier: _identifier, version: _version, aliases: _aliases, destinations, ...given } = change;
  const deadlines = Object.entries({ ...before.deadlines, ...given.deadlines }).filter(([, deadline]) => deadline);
  return {
    ...before,
    ...given,
    holidays: unique(given.holidays ?? before.holidays).sort(),
    neverSends: unique(given.neverSends ?? before.neverSends),
    deadlines: Object.fromEntries(deadlines),
    tolerances: { ...before.tolerances, ...given.tolerances },
    delivers: { ...before.delivers, ...given.delivers },
    destinations: destinations ? destinationsAfter(before, destinations) : before.destinations,
  };
}
