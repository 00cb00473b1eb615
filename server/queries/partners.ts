import { may, type Principal } from '../auth/roles';
import { profileIn } from '../partners/profiles';
import { partiesWithProfiles, partyNamed, profilesByName, type StoredParty, versionOf } from '../partners/stored';
import { DEFAULT_PROFILE, type Profile } from '../processes/profile';
import type { Services } from '../runtime/services';
import { ourIdentifiers } from './our-side';
import { DEFAULT_LIMIT, type Paging, pageOf } from './paging';
import { placeAfter } from './parties';
import type { Page } from './views';

/** No secret is in it. A webhook's address can be one too, so only admins get the destinations. */
export type ShownProfile = Omit<Profile, 'destinations'> & {
  destinations?: ({ name: string } | { webhook: string })[];
};

export interface Partner extends Omit<StoredParty, 'id' | 'profile'> {
  ours: boolean;
  hasProfile: boolean;
  version: string;
  profile: ShownProfile;
}

export function shownProfile({ destinations, ...profile }: Profile, reader: Pick<Principal, 'role'>): ShownProfile {
  if (!may(reader, 'administer')) return profile;
  return { ...profile, destinations: destinations.map((each) => ('name' in each ? each : { webhook: each.webhook })) };
}

function partnerOf(party: StoredParty, ours: ReadonlySet<string>, reader: Pick<Principal, 'role'>): Partner {
  const { identifier, name, aliases, seen, profile } = party;
  return {
    identifier,
    name,
    aliases,
    seen,
    ours: ours.has(identifier),
    hasProfile: profile !== null,
    version: versionOf(party),
    profile: shownProfile(profile ? profileIn(profile) : DEFAULT_PROFILE, reader),
  };
}

/** By any of its identifiers. A party without a profile has the defaults. */
export async function getPartner(services: Services, reader: Pick<Principal, 'role'>, identifier: string) {
  const [party, ours] = await Promise.all([partyNamed(services.db, identifier), ourIdentifiers(services)]);
  return party && partnerOf(party, ours, reader);
}

/** The parties that have a profile. */
export async function listPartners(services: Services, reader: Pick<Principal, 'role'>): Promise<Partner[]> {
  const [parties, ours] = await Promise.all([partiesWithProfiles(services.db), ourIdentifiers(services)]);
  return parties.map((party) => partnerOf(party, ours, reader));
}

export async function pageOfPartners(
  services: Services,
  reader: Pick<Principal, 'role'>,
  { after, limit = DEFAULT_LIMIT }: Paging,
): Promise<Page<Partner>> {
  const place = await placeAfter(services, after);
  const [parties, ours] = await Promise.all([profilesByName(services.db, place, limit + 1), ourIdentifiers(services)]);
  const { items, next } = pageOf(parties, limit, (last) => String(last.id));
  return { items: items.map((party) => partnerOf(party, ours, reader)), next };
}
