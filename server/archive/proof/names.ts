// The chain has no party in it, and knows an actor by id alone. An archived history has their names.
import type pg from 'pg';
import { erasedActorName } from '../../store/erasures';
import { columns } from '../database';
import type { HistoryFile } from '../formats';
import { differs, type Faults } from './faults';

interface Noted {
  object: string;
  cycle: HistoryFile['cycle'];
  /** Each actor's name, and first entry. */
  actors: Map<number, { name: string | null; seq: number }>;
}

const SIDES = ['buyer', 'supplier'] as const;
const ACTORS = 'select id, name from actor where id = any($1::int[])';
// One statement, so that a merge is seen whole or not at all.
const PARTIES = `select place::int - 1 as place, (select identifier from party where id = present) as identifier
  from (select place, archived, (select case side when 'buyer' then buyer_id else supplier_id end
      from cycle where id = noted.cycle) as present
    from unnest($1::uuid[], $2::text[], $3::int[]) with ordinality as noted (cycle, side, archived, place)
    -- A party that was unknown may be learnt later.
    where archived is not null and (select true from cycle where id = noted.cycle) offset 0) as sides
  where present is distinct from archived
    -- A merge deletes the one party, and gives its cycles to the other.
    and ((select count(*) from party where id = archived) = 1 or (select count(*) from party where id = present) = 0)`;

/** Holds the parties of cycles, and the names of actors, to archived histories. */
export class Names {
  private readonly noted: Noted[] = [];
  /** One such actor may be in every history, and would crowd out all other faults. */
  private readonly renamed = new Set<number>();

  constructor(
    private readonly pool: pg.Pool,
    private readonly faults: Faults,
  ) {}

  note(object: string, { cycle, history }: HistoryFile): void {
    const actors = new Map(history.toReversed().map(({ actorId, actor, seq }) => [actorId, { name: actor, seq }]));
    this.noted.push({ object, cycle, actors });
  }

  /** Compares what was noted since the last time. */
  async compare(): Promise<void> {
    const noted = this.noted.splice(0);
    await this.compareParties(noted);
    await this.compareActors(noted);
  }

  private async compareParties(noted: Noted[]): Promise<void> {
    const sides = noted.flatMap(({ object, cycle }) =>
      SIDES.map((side) => ({ object, key: cycle.key, cycle: cycle.id, side, party: cycle[side], id: cycle[side]?.id })),
    );
    type Moved = { place: number; identifier: string | null };
    const { rows } = await this.pool.query<Moved>(PARTIES, columns(sides, 'cycle', 'side', 'id'));
    for (const { place, identifier } of rows) {
      const { object, key, cycle, side, party } = sides[place] as (typeof sides)[number];
      this.faults.add({ key, cycle, object, message: differs(`Its ${side}`, identifier, party?.identifier, object) });
    }
  }

  private async compareActors(noted: Noted[]): Promise<void> {
    const ids = new Set(noted.flatMap(({ actors }) => [...actors.keys()]));
    const { rows } = await this.pool.query<{ id: number; name: string }>(ACTORS, [[...ids]]);
    const present = new Map(rows.map(({ id, name }) => [id, name]));
    for (const { object, cycle, actors } of noted) {
      for (const [id, { name, seq }] of actors) {
        if ([name, erasedActorName(id)].includes(present.get(id) ?? null) || this.renamed.has(id)) continue;
        this.renamed.add(id);
        const message = differs(`Actor ${id}`, present.get(id), name, object);
        this.faults.add({ key: cycle.key, cycle: cycle.id, seq, object, message });
      }
    }
  }
}
