// The cycles that a waiting part most likely means, each with why.
import sql from 'sql-template-tag';
import { nextStep } from '../engine/decide';
import { type Part, type Relation, relationOf } from '../intake/waiting';
import type { Services } from '../runtime/services';
import type { Directory } from '../store/parties';
import { defineWords, type Language, type Phrase, say } from '../words';
import { type Candidate, candidatesFor, type Sought } from './candidates';
import type { Suggestion } from './inbox-views';
import { likenessOf, RESEMBLANCES, type Resemblance } from './near-numbers';
import { select } from './select';

const MOST_SUGGESTIONS = 3;

const PARTIES: Record<Relation['parties'], Phrase> = {
  same: ['between the same parties', 'entre les mêmes parties'],
  unknown: ['under identifiers that are not known yet', 'sous des identifiants encore inconnus'],
  reversed: ['but its parties are not reversed', 'mais ses parties ne sont pas inversées'],
  other: ['but between other parties', 'mais entre d’autres parties'],
};

const words = defineWords({
  'parties-not-reversed': [
    'The same number, with buyer and supplier the wrong way round',
    'Le même numéro, avec l’acheteur et le fournisseur intervertis',
  ],
  'other-parties': ['The same number, between other parties', 'Le même numéro, entre d’autres parties'],
  'unknown-alias': [
    'The same number, and {names} may be an alias that is not known yet',
    'Le même numéro, avec peut-être un alias encore inconnu\u00a0: {names}',
  ],
  'same-number': ['The same number, between the same parties', 'Le même numéro, entre les mêmes parties'],
  release: [
    'The same number and parties, with {its} where {own} is cited',
    'Le même numéro et les mêmes parties, mais {its}, alors qu’il est cité {own}',
  ],
  withRelease: ['release {release}', 'avec l’appel {release}'],
  noRelease: ['no release', 'sans appel'],
  and: ['and', 'et'],
  has: ['It has {kind} {number}. {why}', 'Il contient le document {number}. {why}'],
});

function ofTheSameNumber(
  { seeks }: Part,
  { qualifier }: Candidate,
  { parties, strangers }: Relation,
  language: Language,
): Pick<Suggestion, 'cause' | 'why'> {
  const t = words(language);
  if (parties === 'reversed') return { cause: 'parties-not-reversed', why: t('parties-not-reversed') };
  if (parties === 'other') return { cause: 'other-parties', why: t('other-parties') };
  if (parties === 'unknown') {
    const names = strangers.map(({ names }) => names.identifiers[0]).join(` ${t('and')} `);
    return { cause: 'unknown-alias', why: t('unknown-alias', { names }) };
  }
  const cited = (seeks && 'key' in seeks && seeks.qualifier) || null;
  if (cited === qualifier) return { cause: 'same-number', why: t('same-number') };
  const told = (release: string | null) => (release ? t('withRelease', { release }) : t('noRelease'));
  return { cause: 'release', why: t('release', { its: told(qualifier), own: told(cited) }) };
}

const PARTY_RANKS = Object.keys(PARTIES);
const CAUSE_RANKS: string[] = Object.keys(RESEMBLANCES);

/** A waiting part, and the order numbers that its document cites, which serve where the part itself cites none. */
interface Seeker {
  part: Part;
  orders: string[];
}

function soughtBy({ part, orders }: Seeker): Sought {
  const { seeks, owner, process, test } = part;
  const claim = { owner, process, test, role: 'key' as const };
  if (!seeks) return { ...claim, numbers: [] };
  if ('missing' in seeks) return { ...claim, numbers: orders.slice(0, MOST_SUGGESTIONS) };
  if ('key' in seeks) return { ...claim, numbers: [seeks.key] };
  return { ...claim, role: 'number', numbers: [seeks.number], kind: 'kind' in seeks ? seeks.kind : undefined };
}

interface Lead {
  candidate: Candidate;
  relation: Relation;
  /** Absent where it has the very number. */
  resemblance?: Resemblance;
  rank: string;
}

function explain(part: Part, { role, kind }: Sought, { candidate, relation, resemblance }: Lead, language: Language) {
  const { cause, why } = resemblance
    ? {
        cause: resemblance,
        why: `${say(RESEMBLANCES[resemblance], language)}, ${say(PARTIES[relation.parties], language)}`,
      }
    : ofTheSameNumber(part, candidate, relation, language);
  const { number } = candidate;
  return { cause, why: role === 'number' ? words(language)('has', { kind: kind ?? 'document', number, why }) : why };
}

async function likeliest(
  services: Services,
  directory: Directory,
  part: Part,
  { numbers }: Sought,
  candidates: Candidate[],
): Promise<Lead[]> {
  const leads: Lead[] = [];
  for (const candidate of candidates) {
    const relation = relationOf(directory, part, candidate);
    const exact = numbers.includes(candidate.number);
    // Another partner's order with a number that is only alike is no lead.
    if (!exact && relation.parties === 'other') continue;
    const likeness = numbers.map((cited) => likenessOf(cited, candidate.number)).find(Boolean);
    if (!exact && !likeness) continue;
    const resemblance = exact ? undefined : likeness;
    const { definition } = await services.catalogue.byId(candidate.definitionId);
    const awaited = nextStep(definition, candidate.state) === part.event;
    // The very number under other identifiers is likelier than a neighbour, of which a series has dozens.
    const parties = exact && relation.parties !== 'other' ? 0 : PARTY_RANKS.indexOf(relation.parties);
    const typo = likeness === 'typo' || likeness === 'transposed';
    const cause = resemblance ? CAUSE_RANKS.indexOf(resemblance) + 1 : 0;
    const rank = [parties, Number(!exact), Number(typo), Number(!awaited), cause].join('');
    leads.push({ candidate, relation, resemblance, rank });
  }
  return leads
    .sort((a, b) => a.rank.localeCompare(b.rank) || b.candidate.cycle.localeCompare(a.candidate.cycle))
    .filter((lead, index, all) => all.findIndex(({ candidate }) => candidate.cycle === lead.candidate.cycle) === index)
    .slice(0, MOST_SUGGESTIONS);
}

/** For each part, likeliest first. The queries are as many for a hundred parts as for one. */
export async function suggestionsFor(
  services: Services,
  directory: Directory,
  seekers: Seeker[],
): Promise<Map<Part, Suggestion[]>> {
  if (seekers.length === 0) return new Map();
  const searches = seekers.map((seeker) => ({ part: seeker.part, ...soughtBy(seeker) }));
  const candidates = await candidatesFor(services, searches);
  const chosen = await Promise.all(
    searches.map(async (search, index) => ({
      search,
      leads: await likeliest(services, directory, search.part, search, candidates[index] ?? []),
    })),
  );
  const partyIds = chosen.flatMap(({ leads }) =>
    leads.flatMap(({ candidate }) => [candidate.buyerId, candidate.supplierId]),
  );
  const parties = await select<{ id: number | null; identifier: string; name: string | null }>(
    services,
    sql`SELECT id, identifier, name FROM party WHERE id = ANY(${partyIds}::int[])`,
  );
  const partyOf = new Map(parties.map((party) => [party.id, party]));
  const describe = (search: Sought & { part: Part }, lead: Lead): Suggestion => {
    const { cycle, key, qualifier, state, buyerId, supplierId } = lead.candidate;
    const [buyer, supplier] = [partyOf.get(buyerId), partyOf.get(supplierId)];
    return {
      ...{ cycle, key, qualifier, state },
      buyer: buyer?.identifier ?? null,
      supplier: supplier?.identifier ?? null,
      buyerName: buyer?.name ?? null,
      supplierName: supplier?.name ?? null,
      ...explain(search.part, search, lead, 'en'),
      french: { why: explain(search.part, search, lead, 'fr').why },
      remembers: lead.relation.strangers.flatMap(({ names }) => names.identifiers),
    };
  };
  return new Map(chosen.map(({ search, leads }) => [search.part, leads.map((lead) => describe(search, lead))]));
}
