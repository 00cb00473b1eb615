// A row that had text erased has a new salt, and no longer gives the digests that its hash was made from. A note that
// is chained after it keeps those, beside the digests of what is left: so the chain holds, and still vouches for the rest.
// Anyone who can write to the database can add such a note, so `verify` holds each to a record in the archive.
import { NOTE } from '../engine/reserved';
import { type Digests, digestsOf, type Link } from './chain';
import { COMMAND_LINE_ACTOR } from './types';

export interface Erasure {
  seq: number;
  was: Digests;
  now: Digests;
}

type Row = Pick<Link, 'seq' | 'event' | 'actorId' | 'payload' | 'effect' | 'salt'>;

const MARK = '"erasures":';
/** A condition on `history`. */
export const ERASURE_ROW = `event = '${NOTE}' and actor_id = ${COMMAND_LINE_ACTOR} and strpos(payload, '${MARK}') > 0`;

export const isErasure = ({ event, actorId, payload }: Row): boolean =>
  event === NOTE && actorId === COMMAND_LINE_ACTOR && payload.includes(MARK);

export function erasuresIn({ payload, seq }: Pick<Row, 'payload' | 'seq'>): Erasure[] {
  try {
    return JSON.parse(payload).data.erasures.filter((erasure: Erasure) => erasure.seq < seq);
  } catch {
    // It was altered, as its own hash will show.
    return [];
  }
}

/** For the rows of one history: the digests with which each entered the chain. */
export function chainedDigests(rows: Row[]): (row: Row) => Digests {
  const latest = new Map(rows.filter(isErasure).flatMap((note) => erasuresIn(note).map((each) => [each.seq, each])));
  return (row) => {
    const [digests, erasure] = [digestsOf(row), latest.get(row.seq)];
    return erasure && `${erasure.now}` === `${digests}` ? erasure.was : digests;
  };
}

/** An erased user's actor keeps its id under this name. */
export const erasedActorName = (id: number): string => `[erased ${id}]`;
