import type { Problem } from '../model';
import type { Precedent } from './types';

type Level = 'interchange' | 'group' | 'message';

const INTERCHANGE_SEGMENTS = ['ISA', 'IEA', 'UNB', 'UNZ'];
const GROUP_SEGMENTS = ['GS', 'GE', 'UNG', 'UNE'];

function levelOf({ code, place }: Problem, grouped: boolean): Level {
  if (code === 'too-many-errors' || place?.position) return 'message';
  if (code === 'missing-header' || INTERCHANGE_SEGMENTS.includes(place?.segment ?? '')) return 'interchange';
  if (code === 'stray-segment' || GROUP_SEGMENTS.includes(place?.segment ?? ''))
    return grouped ? 'group' : 'interchange';
  return code === 'limit-exceeded' && !place ? 'interchange' : 'message';
}

/** The errors of syntax that a document carries, at one level of its envelope. */
export function faultsOf({ problems, group }: Precedent, level: Level): Problem[] {
  return problems.filter(
    (problem) => problem.severity === 'error' && !problem.stage && levelOf(problem, group !== undefined) === level,
  );
}

export type Run<Item> = [Item, ...Item[]];

/** Items by key, in order of first appearance. */
export function gather<Item>(items: Item[], keyOf: (item: Item) => unknown): Run<Item>[] {
  const found = new Map<unknown, Run<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (!found.get(key)?.push(item)) found.set(key, [item]);
  }
  return [...found.values()];
}

const FRAME_SEGMENTS = ['ST', 'SE', 'UNH', 'UNT'];

/** A message's faults: those of its header and trailer, and the others by segment. */
export function messageFaultsOf(document: Precedent): { frame: Problem[]; bySegment: Run<Problem>[] } {
  const repeats = gather(faultsOf(document, 'message'), ({ code, where }) => `${code} ${where}`);
  const faults = repeats.map(([fault]) => fault);
  const inBody = ({ place }: Problem) => place !== undefined && !FRAME_SEGMENTS.includes(place.segment);
  const bySegment = gather(faults.filter(inBody), ({ place }) => place?.position ?? place?.segment);
  return {
    frame: faults.filter((fault) => !inBody(fault)),
    bySegment: bySegment.sort(([left], [right]) => positionOf(left) - positionOf(right)),
  };
}

/** A missing segment has no position, and is reported at the header's. */
export const positionOf = ({ place }: Problem): number => place?.position ?? 1;

/** Past this many documents only the rejected ones are listed, which keeps an acknowledgment within its own limits. */
export const MOST_LISTED = 100_000;

export const isFaulty = (document: Precedent): boolean => faultsOf(document, 'message').length > 0;
