import { auditWithin } from '../auth/audit';
import { Refusal } from '../auth/refusal';
import { demand, may, type Principal } from '../auth/roles';
import { destinationsOf } from '../outbox/routes';
import { profileIn } from '../partners/profiles';
import { saveProfiles } from '../partners/save';
import { partyNamed, versionOf } from '../partners/stored';
import { ourIdentifiers } from '../queries/our-side';
import { demandOneFolder } from '../runtime/peers';
import type { Services } from '../runtime/services';
import { lockParties } from '../store/merge';
import { notFound, operation } from './operation';
import { renewTerms, renewTermsByIdentifier } from './terms';

/** Adds or changes the partners of a YAML, JSON or CSV text: all of them, or none. */
export async function importPartners(services: Services, principal: Principal, bytes: Buffer) {
  demand(principal, 'resolve');
  const { actorId } = principal;
  const { readPartners } = await import('../partners/read');
  const { changes, ignoredColumns } = readPartners(bytes);
  const bounds = {
    isAdmin: may(principal, 'administer'),
    destinations: [...destinationsOf(services.settings.current()).keys()],
    ours: await ourIdentifiers(services),
  };
  const saved = await services.store.transaction(async (transaction) => {
    const partners = await saveProfiles(transaction, services.store, changes, bounds);
    auditWithin(
      transaction,
      principal,
      partners.map(({ identifier }) => ({ action: 'save partner', kind: 'partner', subject: identifier })),
    );
    return partners;
  });
  await renewTerms(
    services,
    actorId,
    saved.map(({ partyId }) => partyId),
  );
  return { partners: saved.map(({ partyId: _, ...partner }) => partner), ignoredColumns };
}

const about = { kind: 'partner', subject: ({ identifier }: { identifier: string }) => identifier } as const;

/** The party stays, with its aliases and cycles, on the default terms. */
export const removeProfile = operation<{ identifier: string; version?: string }, number>(
  {
    ...about,
    action: 'remove profile',
    permission: 'resolve',
    after: (services, { actorId }, partyId) => renewTerms(services, actorId, [partyId]),
  },
  async ({ transaction }, principal, { identifier, version }) => {
    lockParties(transaction);
    const party = await partyNamed(transaction, identifier);
    if (!party?.profile) throw notFound('profile for', identifier);
    if (version && version !== versionOf(party))
      throw new Refusal(409, `Someone else has changed ${identifier} since you opened it. Load it again.`);
    if (profileIn(party.profile).destinations.length > 0) demand(principal, 'administer');
    transaction.send('update party set profile = null where id = $1', [party.id]);
    return party.id;
  },
);

/** Undoes `claimIdentifiers`, whichever of the party's identifiers the settings list. */
export const disclaimParty = operation<{ identifier: string }, string[]>(
  {
    ...about,
    action: 'disclaim party',
    permission: 'administer',
    after: (services, { actorId }, identifiers) => renewTermsByIdentifier(services, actorId, identifiers),
  },
  async (services, _principal, { identifier }) => {
    const party = await partyNamed(services.transaction, identifier);
    if (!party) throw notFound('party', identifier);
    const identifiers = [party.identifier, ...party.aliases, ...party.seen];
    await demandOneFolder(services);
    await services.settings.removeOwnIdentifiers(identifiers);
    return identifiers;
  },
);
