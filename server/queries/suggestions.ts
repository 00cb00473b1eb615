// The cycles that a waiting part most likely means, each with why.
import sql from 'sql-template-tag';
import { nextStep } from '../engine/decide';
import { type Part, type Relation, relationOf } from '../intake/waiting';
import type { Services } from '../runtime/services';
import type { Directory } from '../store/parties';
import { searchTerm } from '../store/references';
import { defineWords, type Language, type Phrase, say } from '../words';
import type { Suggestion } from './inbox-views';
import { finalDigits, likenessOf, nearTerms, RESEMBLANCES, SHORTEST_CORE } from './near-numbers';
import { select } from './select';

const MOST_SUGGESTIONS = 3;
/** A number such as `1` may be any amount of partners'. */
const MOST_PER_TERM = 20;
const MOST_CONTAINING = 50;

type Candidate = Omit<Suggestion, 'cause' | 'why' | 'french' | 'remembers'> & {
  /** The cycle's key, or the number of its document that resembles the cited one. */
  number: string;
  definitionId: number;
  buyerId: number | null;
  supplierId: number | null;
};

/** Each term one slip away is looked up as such, which costs the same however many numbers look alike. */
function candidatesFor(services: Services, part: Part, numbers: string[], role: 'key' | 'number', kind?: string) {
  const terms = numbers.map(searchTerm);
  const cores = terms.map(finalDigits).filter((core) => core.length >= SHORTEST_CORE);
  const reached =
    role === 'key'
      ? sql`SELECT found.cycle_id, NULL AS number`
      : sql`SELECT cycle_id, d.number FROM document d JOIN history h ON h.document_id = d.id
            WHERE d.id = found.document_id AND d.status = 'applied' AND d.id <> ${part.owner}
              AND d.kind = coalesce(${kind}, d.kind) LIMIT ${MOST_PER_TERM}`;
  return select<Candidate>(
    services,
    sql`SELECT DISTINCT c.id AS cycle, c.key, nullif(c.qualifier, '') AS qualifier, c.state,
               coalesce(reached.number, c.key) AS number, c.definition_id AS "definitionId",
               c.buyer_id AS "buyerId", (SELECT identifier FROM party WHERE id = c.buyer_id) AS buyer,
               c.supplier_id AS "supplierId", (SELECT identifier FROM party WHERE id = c.supplier_id) AS supplier,
               (SELECT name FROM party WHERE id = c.buyer_id) AS "buyerName",
               (SELECT name FROM party WHERE id = c.supplier_id) AS "supplierName"
        FROM (SELECT near.* FROM unnest(${terms.flatMap(nearTerms)}::text[]) AS wanted,
                LATERAL (SELECT cycle_id, document_id FROM reference WHERE term = wanted COLLATE "C" AND role = ${role}
                         LIMIT ${MOST_PER_TERM}) near
              UNION ALL
              SELECT near.* FROM unnest(${cores}::text[]) AS core,
                LATERAL (SELECT cycle_id, document_id FROM reference
                         WHERE reverse(term) >= reverse(core) AND reverse(term) < reverse(core) || chr(1114111) AND role = ${role}
                         ORDER BY reverse(term) LIMIT ${MOST_CONTAINING}) near) found,
          LATERAL (${reached}) reached,
          LATERAL (SELECT * FROM cycle WHERE id = reached.cycle_id OFFSET 0) c
        WHERE c.process = ${part.process} AND c.test = ${part.test}`,
  );
}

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

/** `orders` are the numbers that its document cites, which serve where the part itself cites none. */
export async function suggestionsFor(
  services: Services,
  directory: Directory,
  part: Part,
  orders: string[],
): Promise<Suggestion[]> {
  const { seeks } = part;
  if (!seeks) return [];
  const numbers = 'missing' in seeks ? orders.slice(0, MOST_SUGGESTIONS) : ['key' in seeks ? seeks.key : seeks.number];
  if (numbers.length === 0) return [];
  const kind = 'kind' in seeks ? seeks.kind : undefined;
  const role = 'number' in seeks ? 'number' : 'key';

  const ranked: { suggestion: Suggestion; rank: string }[] = [];
  for (const candidate of await candidatesFor(services, part, numbers, role, kind)) {
    const { number, definitionId, buyerId: _, supplierId: __, ...cycle } = candidate;
    const relation = relationOf(directory, part, candidate);
    const exact = numbers.includes(number);
    const likeness = numbers.map((cited) => likenessOf(cited, number)).find(Boolean);
    // Another partner's order with a number that is only alike is no lead.
    if (!exact && (!likeness || relation.parties === 'other')) continue;
    const explain = (language: Language) => {
      const { cause, why } =
        likeness && !exact
          ? {
              cause: likeness,
              why: `${say(RESEMBLANCES[likeness], language)}, ${say(PARTIES[relation.parties], language)}`,
            }
          : ofTheSameNumber(part, candidate, relation, language);
      return {
        cause,
        why: role === 'number' ? words(language)('has', { kind: kind ?? 'document', number, why }) : why,
      };
    };
    const { cause, why } = explain('en');
    const { definition } = await services.catalogue.byId(definitionId);
    const awaited = nextStep(definition, cycle.state) === part.event;
    // The very number under other identifiers is likelier than a neighbour, of which a series has dozens.
    const parties = exact && relation.parties !== 'other' ? 0 : PARTY_RANKS.indexOf(relation.parties);
    const typo = likeness === 'typo' || likeness === 'transposed';
    ranked.push({
      rank: [parties, Number(!exact), Number(typo), Number(!awaited), CAUSE_RANKS.indexOf(cause) + 1].join(''),
      suggestion: {
        ...cycle,
        cause,
        why,
        french: { why: explain('fr').why },
        remembers: relation.strangers.flatMap(({ names }) => names.identifiers),
      },
    });
  }
  ranked.sort((a, b) => a.rank.localeCompare(b.rank) || b.suggestion.cycle.localeCompare(a.suggestion.cycle));
  return ranked
    .map(({ suggestion }) => suggestion)
    .filter(({ cycle }, index, all) => all.findIndex((other) => other.cycle === cycle) === index)
    .slice(0, MOST_SUGGESTIONS);
}
