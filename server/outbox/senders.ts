import { profilesByIdentifier } from '../partners/profiles';
import type { Services } from '../runtime/services';
import { fromEnvironment } from '../runtime/setting-values';
import { attempt } from './attempts';
import { destinationsOf, MISSING_MAIL, ownWebhooks } from './routes';
import type { Parcel, Sender } from './types';

/** What the settings do not name may be a profile's own webhook, which is looked up anew for each batch. */
function undeclaredSender(services: Services, name: string): Sender {
  async function open(partner: string | null | undefined): Promise<Sender> {
    if (name === MISSING_MAIL) throw new Error('Reminders need a destination of the kind smtp in the settings.');
    const profile = partner ? (await profilesByIdentifier(services.db, [partner])).get(partner) : undefined;
    const own = ownWebhooks(partner ?? '', profile).find((webhook) => webhook.name === name);
    if (!own) throw new Error(`There is no destination "${name}" in the settings or in the partner's profile.`);
    const { timeout, privateWebhooks } = services.settings.current().deliveries;
    const { webhookSender } = await import('./kinds/webhook');
    return webhookSender({ url: own.webhook, secret: own.secret, timeout, publicOnly: !privateWebhooks });
  }
  return { batch: 8, send: async (parcels) => (await open(parcels[0]?.partner)).send(parcels) };
}

async function openKind(services: Services, name: string): Promise<Sender> {
  const settings = services.settings.current();
  const { timeout } = settings.deliveries;
  const all = destinationsOf(settings);
  const destination = name === MISSING_MAIL ? [...all.values()].find(({ kind }) => kind === 'smtp') : all.get(name);
  switch (destination?.kind) {
    case 'kafka':
      return (await import('./kinds/kafka')).kafkaSender(destination, timeout);
    case 'smtp':
      return (await import('./kinds/smtp')).smtpSender(services, name, destination);
    case 'folder':
      return (await import('./kinds/folder')).folderSender(destination, services.dataDir);
    case 'webhook': {
      const [url, secret] = [fromEnvironment(destination.urlEnv), fromEnvironment(destination.secretEnv)];
      return (await import('./kinds/webhook')).webhookSender({ url, secret, timeout, publicOnly: false });
    }
    default:
      return undeclaredSender(services, name);
  }
}

export async function probeDestination(services: Services, name: string): Promise<string> {
  const { probe, close } = await openKind(services, name);
  try {
    return (await probe?.()) ?? 'It is not one of the settings';
  } finally {
    await close?.();
  }
}

const fail = (parcels: Parcel[], error: unknown) => attempt(parcels, () => Promise.reject(error));

/** It never throws: a mistake in the set-up fails the deliveries, where people see it. */
export async function openSender(services: Services, name: string): Promise<Sender> {
  const sender = await openKind(services, name).catch(
    (error): Sender => ({ batch: 1000, send: (parcels) => fail(parcels, error) }),
  );
  const anonymous = services.settings.current().us.identifiers.length === 0;
  return {
    ...sender,
    async send(parcels) {
      const barred = anonymous ? parcels.filter(({ partner }) => partner !== null) : [];
      if (barred.length > 0) return fail(barred, 'Nothing goes to a partner while `us.identifiers` is empty.');
      return sender.send(parcels).catch((error) => fail(parcels, error));
    },
  };
}
