// Where each message goes. Pure, but for the environment's KAFKA_BROKERS.
import type { Profile } from '../processes/profile';
import type { FeedEvent } from '../queries/views';
import type { Settings } from '../runtime/settings';
import type { Destination } from './settings';

const INVOICES = 'edi.invoices';

/** The name of the destination that the variable makes on its own. */
export const SHORTCUT = 'KAFKA_BROKERS';
const SHORTCUT_DESTINATION: Destination = { kind: 'kafka', types: [INVOICES], brokersEnv: SHORTCUT, tls: false };
/** Stands for the SMTP destination that a reminder needs and the settings lack. */
export const MISSING_MAIL = 'mail to partners';

export interface Target {
  name: string;
  kind: Destination['kind'] | 'unknown';
  parked?: boolean;
}

export const matches = (type: string, pattern: string): boolean =>
  pattern.endsWith('*') ? type.startsWith(pattern.slice(0, -1)) : type === pattern;

const takesType = ({ types }: Destination, type: string): boolean => types.some((pattern) => matches(type, pattern));

const serves = ({ partners }: Destination, parties: unknown[]): boolean =>
  !partners?.length || partners.some((partner) => parties.includes(partner));

/** Mail with no address of its own only serves partners. */
const takesOurs = (destination: Destination, type: string): boolean =>
  takesType(destination, type) && (destination.kind !== 'smtp' || destination.to.length > 0);

export function destinationsOf({ destinations }: Settings): Map<string, Destination> {
  const declared = Object.entries(destinations);
  const alone = !declared.some(([, each]) => each.kind === 'kafka' || takesOurs(each, INVOICES));
  if (alone && process.env[SHORTCUT]?.trim()) declared.push([SHORTCUT, SHORTCUT_DESTINATION]);
  return new Map(declared);
}

/** Whether the settings send `edi.invoices` somewhere: any at all, or, given its buyer and supplier, those of one invoice. */
export function routesInvoices(settings: Settings, parties?: unknown[]): boolean {
  return Object.values(settings.destinations).some(
    (destination) => takesOurs(destination, INVOICES) && (!parties || serves(destination, parties)),
  );
}

export const isReminder = ({ data }: FeedEvent): boolean => data.audience === 'partner';

function audienceOf({ type, data }: FeedEvent): unknown {
  return data.audience ?? (type.startsWith('edi.escalation.') ? 'operator' : undefined);
}

/** The partner that a message is bound for. An escalation to our own people never is. */
export function partnerOf(event: FeedEvent): string | undefined {
  const { partner } = event.data;
  return typeof partner === 'string' && (audienceOf(event) ?? 'partner') === 'partner' ? partner : undefined;
}

/** By their place in the profile, so that a retry goes to an address that has been corrected. */
export function ownWebhooks(partner: string, profile: Profile | undefined) {
  return (profile?.destinations ?? [])
    .filter((destination) => 'webhook' in destination)
    .map((webhook, index) => ({ ...webhook, name: `webhook ${index + 1} of ${partner}` }));
}

const namesIn = ({ destinations }: Profile): string[] =>
  destinations.flatMap((each) => ('name' in each ? each.name : []));

function mailFor(partner: string, profile: Profile, destinations: Map<string, Destination>): Target {
  const mails = [...destinations].filter(([, each]) => each.kind === 'smtp' && serves(each, [partner]));
  const [name = MISSING_MAIL] =
    mails.find(([name]) => namesIn(profile).includes(name)) ??
    mails.find(([, { audience }]) => audience?.includes('partner')) ??
    mails[0] ??
    [];
  return { name, kind: 'smtp' };
}

function partnerTargets(event: FeedEvent, partner: string, profile: Profile, all: Map<string, Destination>): Target[] {
  const { acknowledgments, rejections, statuses, reminders } = profile.delivers;
  if (isReminder(event)) return reminders ? [mailFor(partner, profile, all)] : [];
  if (event.type === 'edi.outgoing.acknowledgment' && !acknowledgments) return [];
  if (event.type === 'edi.outgoing.status' && !statuses) return [];
  const rejection = event.type === 'edi.outgoing.rejection';
  if (rejection && rejections === 'never') return [];
  const parked = rejection && rejections === 'after-confirmation';
  const named = namesIn(profile).flatMap((name): Target[] => {
    const destination = all.get(name);
    // A name that the settings lack makes a delivery that fails where it is seen.
    if (!destination) return [{ name, kind: 'unknown', parked }];
    const taken =
      takesType(destination, event.type) && serves(destination, [partner, event.data.buyer, event.data.supplier]);
    return taken ? [{ name, kind: destination.kind, parked }] : [];
  });
  return [...named, ...ownWebhooks(partner, profile).map(({ name }): Target => ({ name, kind: 'webhook', parked }))];
}

export function router(settings: Settings, profiles: Map<string, Profile>): (event: FeedEvent) => Target[] {
  const destinations = destinationsOf(settings);
  return (event) => {
    const { type, data } = event;
    if (data.backfill === true || data.test === true) return [];
    const partner = partnerOf(event);
    if (partner !== undefined) {
      const profile = settings.us.identifiers.length > 0 && profiles.get(partner);
      return profile ? partnerTargets(event, partner, profile, destinations) : [];
    }
    if (isReminder(event) || type.startsWith('edi.outgoing.')) return [];
    const audience = audienceOf(event);
    const heard = (each: Destination) =>
      !audience || !each.audience?.length || each.audience.some((a) => a === audience);
    return [...destinations]
      .filter(([, each]) => takesOurs(each, type) && serves(each, [data.buyer, data.supplier]) && heard(each))
      .map(([name, { kind }]) => ({ name, kind }));
  };
}
