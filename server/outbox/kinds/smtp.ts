import { hash } from 'node:crypto';
import { createTransport } from 'nodemailer';
import { profilesByIdentifier } from '../../partners/profiles';
import type { Services } from '../../runtime/services';
import { fromEnvironment } from '../../runtime/setting-values';
import { attempt, attemptEach } from '../attempts';
import { fileOf } from '../file';
import { type Letter, letterAbout, reminderLetter } from '../letters';
import { nextReminders } from '../reminders';
import type { DestinationOf } from '../settings';
import type { Parcel, Sender } from '../types';

const CONNECTIONS = 4;

function transportFor(variable: string, timeout: number) {
  const address = fromEnvironment(variable);
  if (!/^smtps?:\/\//.test(address) || !URL.canParse(address)) {
    throw new Error(`${variable} must be an address such as smtp://user:password@host:587.`);
  }
  const url = new URL(address);
  // Given an address, nodemailer takes its options from there alone.
  const defaults = {
    requireTLS: url.password !== '',
    connectionTimeout: timeout,
    greetingTimeout: timeout,
    socketTimeout: timeout,
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return createTransport(url.href);
}

export function smtpSender(services: Services, name: string, destination: DestinationOf<'smtp'>): Sender {
  const { us, deliveries } = services.settings.current();
  const transport = transportFor(destination.urlEnv, deliveries.timeout);
  const ourName = destination.fromName ?? us.identifiers[0] ?? 'edicycle';

  async function readersOf(partner: string | null) {
    if (partner === null) return { to: destination.to, language: destination.language };
    const profile = (await profilesByIdentifier(services.db, [partner])).get(partner);
    if (!profile?.contacts.length) throw new Error(`The profile of ${partner} has no contact to write to.`);
    const to = profile.contacts.map((contact) => ({ name: contact.name ?? '', address: contact.email }));
    return { to, language: profile.language };
  }

  async function mail(parcels: Parcel[], partner: string | null, write: (language: 'en' | 'fr') => Letter) {
    const { to, language } = await readersOf(partner);
    const { subject, text, attached } = write(language);
    const file = attached && fileOf(attached);
    const ids = parcels.map(({ event }) => event.id);
    const { rejected } = await transport.sendMail({
      from: { name: ourName, address: destination.from },
      to,
      subject,
      text,
      messageId: `<${hash('sha1', [name, ...ids].join(' '))}@${destination.from.split('@')[1]}>`,
      headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': language },
      attachments: file && [{ filename: file.name, content: file.bytes, contentType: 'application/octet-stream' }],
    });
    // Another attempt would write again to those who have it.
    return rejected.length > 0 ? `The mail server refused ${rejected.join(', ')}, and took the others.` : undefined;
  }

  async function remind(partner: string) {
    const reminders = await nextReminders(services, name, partner);
    if (reminders.length === 0) return [];
    const events = reminders.map(({ event }) => event);
    return attempt(reminders, () => mail(reminders, partner, (language) => reminderLetter(events, ourName, language)));
  }

  return {
    batch: CONNECTIONS,
    async send(parcels) {
      const reminded = new Set(parcels.flatMap(({ reminder, partner }) => (reminder && partner) || []));
      const single = attemptEach(
        parcels.filter(({ reminder }) => !reminder),
        (parcel) => mail([parcel], parcel.partner, (language) => letterAbout(parcel, ourName, language)),
      );
      return (await Promise.all([single, ...[...reminded].map(remind)])).flat();
    },
    probe: () => transport.verify().then(() => 'The mail server lets us in'),
    close: () => transport.close(),
  };
}
