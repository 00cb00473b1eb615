// Which of the cycles under a key an event means, or why that cannot be said.
import type { CycleEvent } from '../engine/types';
import type { Cycle } from './cycles';
import { type Directory, tradeOf } from './parties';
import type { KeyTarget, PartyNames } from './types';

export type Match =
  { cycle: Cycle; reversed: boolean } | { cycle?: undefined; ambiguous: boolean; reason: string; candidates: string[] };

const MOST_CANDIDATES = 20;
/** A party that is named, and that no cycle can have. */
const STRANGER = -1;

/** For the processes whose names are not words. */
const NOUNS = new Map([
  ['ctc-invoice', 'outgoing invoice'],
  ['punchout', 'PunchOut visit'],
  ['vmi', 'stock position'],
]);

const fits = (named: number | undefined, actual: number | null): boolean =>
  named === undefined || actual === null || named === actual;

const narrowed = (cycles: Cycle[], preferred: (cycle: Cycle) => boolean): Cycle[] =>
  cycles.length > 1 && cycles.some(preferred) ? cycles.filter(preferred) : cycles;

const ownerOf =
  (event: CycleEvent) =>
  ({ stored, snapshot }: Cycle): boolean =>
    stored.definition.behaviour.owns?.(snapshot.data, event) ?? false;

/** Where a key was reused, the newest cycle, unless the event is a late one of an ended cycle. */
function ofOneGeneration(cycles: Cycle[], event: CycleEvent): Cycle[] {
  const meant = new Map<string, Cycle>();
  const owns = ownerOf(event);
  for (const cycle of cycles.toSorted((a, b) => b.generation - a.generation)) {
    const identity = `${cycle.buyerId} ${cycle.supplierId} ${cycle.qualifier}`;
    const newer = meant.get(identity);
    if (!newer || (owns(cycle) && !owns(newer))) meant.set(identity, cycle);
  }
  return [...meant.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function match(
  target: KeyTarget,
  event: CycleEvent,
  cycles: Cycle[],
  directory: Directory,
  opening: boolean,
): Match {
  const idOf = (names?: PartyNames) => names && (directory.resolve(names, tradeOf(target), opening) ?? STRANGER);
  const [buyer, supplier] = [idOf(target.buyer), idOf(target.supplier)];
  const attached = target.attached && cycles.find(({ id }) => id === target.attached);
  if (attached) {
    const { buyerId, supplierId } = attached;
    return { cycle: attached, reversed: target.eitherWay === true && (buyer === supplierId || supplier === buyerId) };
  }
  const straight = ({ buyerId, supplierId }: Cycle) => fits(buyer, buyerId) && fits(supplier, supplierId);
  const crossed = ({ buyerId, supplierId }: Cycle) => fits(supplier, buyerId) && fits(buyer, supplierId);
  const sameParties = (cycle: Cycle) => straight(cycle) || (target.eitherWay === true && crossed(cycle));
  const { qualifier } = target;

  const qualifiedBy = (wanted?: string) =>
    cycles.filter(
      (cycle) =>
        cycle.test === target.test && sameParties(cycle) && (wanted === undefined || cycle.qualifier === wanted),
    );
  let found = qualifiedBy(qualifier);
  if (found.length === 0 && target.otherQualifier) found = qualifiedBy(target.otherQualifier).filter(ownerOf(event));
  found = narrowed(found, (cycle) => cycle.qualifier === '');
  if (buyer !== undefined || supplier !== undefined) {
    found = narrowed(found, ({ buyerId, supplierId }) => buyerId !== null || supplierId !== null);
  }
  if (found.length > 1) found = ofOneGeneration(found, event);
  const [cycle] = found;
  if (cycle && found.length === 1) return { cycle, reversed: !straight(cycle) };

  const noun = NOUNS.get(target.process) ?? target.process.replaceAll('-', ' ');
  const name = `${noun} ${target.key}`;
  const miss = (reason: string, candidates: Cycle[]): Match => ({
    ambiguous: found.length > 1,
    reason,
    candidates: candidates.slice(0, MOST_CANDIDATES).map(({ id }) => id),
  });
  if (cycle) return miss(`${found.length} cycles answer to ${name}, and nothing says which is meant`, found);
  if (cycles.length === 0) return miss(`No ${name} is known yet`, []);

  const between = cycles.filter(sameParties);
  if (between.some(({ test }) => test === target.test)) {
    return miss(
      `${name} is known, but not with ${qualifier ? `the release or year ${qualifier}` : 'no release'}`.replace(
        /^./,
        (first) => first.toUpperCase(),
      ),
      between,
    );
  }
  if (between.length > 0) {
    const [is, isNot] = target.test ? ['This', `the known ${name}`] : [`The known ${name}`, 'this'];
    return miss(`${is} is flagged as a test, and ${isNot} is not`, between);
  }
  const [buyerName, supplierName] = [target.buyer, target.supplier].map((side) => side?.identifiers[0] ?? 'unnamed');
  const reversed = cycles.filter(crossed);
  if (reversed.length === 0) {
    return miss(
      `The known ${name} is between other parties than buyer ${buyerName} and supplier ${supplierName}`,
      cycles,
    );
  }
  return miss(
    event.from === 'supplier'
      ? `Its parties are not reversed: it comes from ${supplierName}, who is the buyer of ${name} and not its supplier`
      : `Its parties are the wrong way round: ${buyerName} is the supplier of ${name} and not its buyer`,
    reversed,
  );
}
