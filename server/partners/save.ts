import { isDeepStrictEqual } from 'node:util';
import { isRefusal } from '../auth/refusal';
import { DEFAULT_PROFILE, type Profile } from '../processes/profile';
import { type Fault, refusalOf } from '../reference/faults';
import { lockParties } from '../store/merge';
import type { Store } from '../store/store';
import type { Transaction } from '../store/transaction';
import { retryMismatched, tieAliases } from './aliases';
import { profileAfter, webhooksOf } from './changes';
import { profileIn } from './profiles';
import type { PartnerChange, Placed } from './schema';
import { partyNamed, type StoredParty, versionOf } from './stored';

/** What a change is checked against. */
interface Bounds {
  isAdmin: boolean;
  /** The names of the settings' destinations. */
  destinations: string[];
  ours: ReadonlySet<string>;
}

export interface Saved {
  partyId: number;
  identifier: string;
  created: boolean;
  /** Those made by this change, which nothing will show again. */
  secrets: { webhook: string; secret: string }[];
}

type Objection = { status: number; path: PropertyKey[]; message: string };

const CREATE = 'insert into party (identifier) values ($1) returning id';
const UPDATE = 'update party set identifier = $2, name = coalesce($3, name), profile = $4 where id = $1';
const UNTIE = 'delete from party_alias where party_id = $1 and identifier = any($2::text[])';

const certainOf = (party?: StoredParty): string[] => (party ? [party.identifier, ...party.aliases] : []);

/** Only someone who has seen the aliases, and so gives a version, can take one away. */
function aliasChanges({ identifier, aliases, version }: PartnerChange, party?: StoredParty) {
  const [stored, given] = [certainOf(party), [identifier, ...(aliases ?? [])]];
  return {
    added: given.filter((each) => !stored.includes(each)),
    removed: version && aliases ? stored.filter((each) => !given.includes(each)) : [],
  };
}

function staleness({ identifier, version }: PartnerChange, party?: StoredParty): Objection | undefined {
  if (version === undefined || version === (party ? versionOf(party) : 'new')) return undefined;
  const message =
    version === 'new'
      ? `${identifier} is already known. Open it in the list of partners, and edit it there`
      : `someone else has changed ${identifier} since you opened it. Load it again, and repeat your change`;
  return { status: 409, path: [version === 'new' ? 'identifier' : 'version'], message };
}

function* objections(
  change: PartnerChange,
  party: StoredParty | undefined,
  before: Profile,
  after: Profile,
  bounds: Bounds,
): Generator<Objection> {
  const stale = staleness(change, party);
  if (stale) yield stale;
  const { added, removed } = aliasChanges(change, party);
  const touchesUs = [...certainOf(party), ...added].some((identifier) => bounds.ours.has(identifier));
  if (!bounds.isAdmin && touchesUs && added.length + removed.length > 0)
    yield { status: 403, path: ['aliases'], message: 'only an admin may change the identifiers of our own company' };
  if (isDeepStrictEqual(before.destinations, after.destinations)) return;
  if (!bounds.isAdmin) return yield { status: 403, path: ['destinations'], message: 'only an admin may set them' };
  for (const [index, each] of after.destinations.entries()) {
    if (!('name' in each) || bounds.destinations.includes(each.name)) continue;
    const known = bounds.destinations.join(', ') || 'none';
    yield {
      status: 400,
      path: ['destinations', index],
      message: `edicycle.yaml has no destination ${each.name}. It has ${known}`,
    };
  }
}

async function write(
  transaction: Transaction,
  change: PartnerChange,
  party: StoredParty | undefined,
  profile: Profile,
): Promise<number> {
  const { identifier } = change;
  const partyId = party?.id ?? (await transaction.query<{ id: number }>(CREATE, [identifier])).rows[0]?.id ?? 0;
  // The profile comes first, so that a merge with a party that has its own is refused.
  transaction.send(UPDATE, [partyId, identifier, profile.name, JSON.stringify(profile)]);
  const { added, removed } = aliasChanges(change, party);
  if (removed.length > 0) transaction.send(UNTIE, [partyId, removed]);
  if (added.length > 0) await tieAliases(transaction, partyId, added);
  return partyId;
}

/** Makes all the changes, or refuses with every fault. */
export async function saveProfiles(
  transaction: Transaction,
  store: Store,
  changes: Placed[],
  bounds: Bounds,
): Promise<Saved[]> {
  lockParties(transaction);
  const saved: Saved[] = [];
  const linesByParty = new Map<number, number>();
  const faults: Fault[] = [];
  let status = 400;
  for (const { change, lineOf } of changes) {
    const { identifier } = change;
    const party = await partyNamed(transaction, identifier);
    const before = party?.profile ? profileIn(party.profile) : DEFAULT_PROFILE;
    const after = profileAfter(before, change);
    const against = [...objections(change, party, before, after, bounds)];
    const earlier = party && linesByParty.get(party.id);
    if (earlier)
      against.push({ status: 400, path: ['identifier'], message: `line ${earlier} is about the same partner` });
    try {
      if (against.length === 0) {
        const partyId = await write(transaction, change, party, after);
        linesByParty.set(partyId, lineOf([]));
        const old = webhooksOf(before).map(({ secret }) => secret);
        const secrets = webhooksOf(after).filter(({ secret }) => !old.includes(secret));
        saved.push({ partyId, identifier, created: !party?.profile, secrets });
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      against.push({ status: error.status, path: ['aliases'], message: error.message });
    }
    for (const objection of against) {
      faults.push({ line: lineOf(objection.path), field: objection.path.join('.'), message: objection.message });
      status = Math.max(status, objection.status);
    }
  }
  if (faults.length > 0) throw refusalOf(faults, status);
  await retryMismatched(transaction, store);
  return saved;
}
