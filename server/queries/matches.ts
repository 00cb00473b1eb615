import type { Sql } from 'sql-template-tag';
import { vocabularyOf } from '../processes/vocabularies';
import type { Services } from '../runtime/services';
import { runsOf } from './cycle-runs';
import {
  controlNumber,
  keyAsTyped,
  newestOf,
  prefix,
  recentKey,
  SHORTEST_PART,
  substring,
  whole,
  worth,
} from './look-ups';
import { readingsOf, type SearchReading } from './readings';
import { select } from './select';
import { amountIn, type TypedAmount } from './typed-amount';
import { partnerIn, type TypedPartner } from './typed-partner';
import type { MatchedBy } from './views';

/** A reference that fits the search, and the one thing that it leads to. */
export interface Match {
  /** The reference, as typed where it was typed whole. */
  label: string;
  role: 'key' | 'number' | 'cited';
  cycle: string | null;
  document: string | null;
  hold: string | null;
  process?: string;
}

export interface Batch {
  by: MatchedBy;
  matches: Match[];
  partner?: TypedPartner;
}

/** What was typed, taken as a reference or an amount, of anyone or of one partner. */
export interface Question {
  readings: SearchReading[];
  amount?: TypedAmount;
  partner?: TypedPartner;
}

function questionOf(text: string, partner?: TypedPartner): Question {
  const readings = readingsOf(text);
  // In `INV-12` the 12 is no amount.
  const amount = readings.map(({ text, partial }) => partial && amountIn(text)).find(Boolean) || undefined;
  return { readings, amount, partner };
}

/** The whole text, and then the text beside a partner's name where it has one. */
export async function questionsIn(services: Services, q: string): Promise<Question[]> {
  const partner = await partnerIn(services, q);
  return [questionOf(q), ...(partner ? [questionOf(partner.rest, partner)] : [])];
}

/** Enough to find a partner's last invoices among its orders. */
const NEWEST_READ = 200;

/** Gives the matches in batches, best first, so that a caller who has enough never pays for the dearer look-ups. */
export async function* matchesOf(
  services: Services,
  q: string,
  questions: Question[],
  wanted: number,
): AsyncGenerator<Batch> {
  let found = false;
  const isAskedFor = ({ process }: Match) =>
    process !== undefined &&
    vocabularyOf(process).noun.name.some((noun) => q.toLowerCase().includes(noun.toLowerCase()));

  async function run(by: MatchedBy, partner: TypedPartner | undefined, ...queries: Sql[]): Promise<Batch> {
    const matches = (await Promise.all(queries.map((query) => select<Match>(services, query)))).flat();
    found ||= matches.length > 0;
    // An order and its invoice have the same partner and amount, and `invoice 1488` says which is meant.
    if (by === 'amount' || by === 'partner') matches.sort((a, b) => Number(isAskedFor(b)) - Number(isAskedFor(a)));
    return { by, matches, partner };
  }

  async function* amounts(amount: TypedAmount, partner?: TypedPartner) {
    const runs = await runsOf(services);
    yield await run('amount', partner, worth(runs, amount, partner));
    if (amount.rounded) yield await run('amount', partner, worth(runs, amount, partner, true));
  }

  async function* wholes({ readings, amount, partner }: Question) {
    for (const reading of readings)
      yield await run('reference', partner, keyAsTyped(reading, partner), whole(reading, partner));
    if (amount?.evident) yield* amounts(amount, partner);
    for (const reading of readings) yield await run('control-number', partner, controlNumber(reading, partner));
    // Among all cycles, a bare number is more likely a part of a reference.
    if (amount && !amount.evident && partner) yield* amounts(amount, partner);
    if (partner && readings.length === 0)
      yield await run('partner', partner, newestOf(partner, Math.max(wanted, NEWEST_READ)));
  }

  async function* parts({ readings, amount, partner }: Question) {
    for (const [index, reading] of readings.entries()) {
      // Dropping a word is a guess, and a part of a guess is offered only for want of anything better.
      if (!reading.partial || (found && (index > 0 || amount?.evident))) break;
      if (reading.term === '') continue;
      if (partner) yield await run('part', partner, recentKey(reading, partner));
      yield await run('part', partner, prefix(reading, partner));
      if (reading.term.length >= SHORTEST_PART) yield await run('part', partner, substring(reading, partner));
    }
    if (amount && !amount.evident && !partner) yield* amounts(amount);
  }

  for (const question of questions) yield* wholes(question);
  for (const question of questions) yield* parts(question);
}
