import { LOCKS, lock } from './locks';
import type { Transaction } from './transaction';
import type { PartyNames } from './types';
import { inserter } from './writer';

interface Alias {
  identifier: string;
  partyId: number;
  certain: boolean;
  /** The trades in which the party has had a cycle. */
  trades: string[];
}

export interface Introduction {
  names: PartyNames;
  trade: string;
}

/** A process, with its test traffic apart. */
export const tradeOf = ({ process, test }: { process: string; test: boolean }): string =>
  test ? `${process} test` : process;

const ALIASES = {
  name: 'aliases',
  text: `select party_alias.identifier, party_id as "partyId", certain, trades
    from party_alias join party on party.id = party_id where party_alias.identifier = any($1::text[])`,
};
const ADD_TRADES = {
  name: 'add trades',
  text: `update party set trades = array(select distinct unnest(trades || added))
    from (select id, array_agg(trade) as added from unnest($1::int[], $2::text[]) as given (id, trade) group by id) as given
    where party.id = given.id`,
};
const NEW_IDS = { name: 'party ids', text: `select nextval('party_id_seq')::int as id from generate_series(1, $1)` };

const insertParties = inserter<{ id: number; identifier: string; name?: string }>('party', {
  id: ['integer', ({ id }) => id],
  identifier: ['text', ({ identifier }) => identifier],
  name: ['text', ({ name }) => name],
});
const insertAliases = inserter<Alias>('party_alias', {
  identifier: ['text', ({ identifier }) => identifier],
  party_id: ['integer', ({ partyId }) => partyId],
  certain: ['boolean', ({ certain }) => certain],
});

/** The parties behind the identifiers that one transaction meets. */
export class Directory {
  private readonly aliases = new Map<string, Alias[]>();
  private readonly tradesByParty = new Map<number, string[]>();

  constructor(private readonly transaction: Transaction) {}

  async load(parties: PartyNames[]): Promise<void> {
    const missing = new Set<string>();
    for (const { identifiers } of parties) {
      for (const identifier of identifiers) if (!this.aliases.has(identifier)) missing.add(identifier);
    }
    if (missing.size === 0) return;
    const rows = await this.transaction.rows<Alias>(ALIASES, [[...missing]]);
    for (const identifier of missing) this.aliases.set(identifier, []);
    // A party's aliases share one list of trades, so that adding to it shows through all of them.
    for (const alias of rows) {
      alias.trades = this.tradesByParty.get(alias.partyId) ?? alias.trades;
      this.tradesByParty.set(alias.partyId, alias.trades);
      this.aliases.get(alias.identifier)?.push(alias);
    }
  }

  /**
   * The party of the first identifier that names only one, among those known in this trade if any is. A party that
   * opens a cycle under a new first identifier is a new party, though it shares a mailbox with another: two buyers
   * behind one provider must not become one.
   */
  resolve(names: PartyNames, trade: string, opening: boolean): number | undefined {
    return (this.find(names, opening, trade) ?? this.find(names, opening))?.partyId;
  }

  trades(names: PartyNames | undefined, trade: string): boolean {
    return names !== undefined && this.find(names, false, trade) !== undefined;
  }

  /** Makes the parties that open cycles, and remembers their trade and the other identifiers seen with them. */
  async register(parties: Introduction[]): Promise<void> {
    const isKnown = ({ names, trade }: Introduction) => {
      const alias = this.find(names, true, trade);
      return alias !== undefined && this.unseen(names, alias.partyId).length === 0;
    };
    if (parties.every(isKnown)) return;
    lock(this.transaction, LOCKS.parties);
    const identifiers = [...this.aliases.keys()];
    this.aliases.clear();
    this.tradesByParty.clear();
    await this.load([{ identifiers }]);

    // Parties get ids below zero until the number of new ones is known.
    const made: { identifier: string; name?: string }[] = [];
    const added: Alias[] = [];
    const newTrades: { alias: Alias; trade: string }[] = [];
    for (const { names, trade } of parties) {
      const [main = ''] = names.identifiers;
      const known = this.find(names, true, trade) ?? this.find(names, true);
      const partyId = known?.partyId ?? -made.push({ identifier: main, name: names.name });
      const trades = known?.trades ?? [];
      for (const identifier of this.unseen(names, partyId)) {
        const alias = { identifier, partyId, trades, certain: !known && identifier === main };
        this.aliases.get(identifier)?.push(alias);
        added.push(alias);
      }
      const alias = known ?? added.at(-1);
      if (!alias || trades.includes(trade)) continue;
      trades.push(trade);
      newTrades.push({ alias, trade });
    }
    const ids = (await this.transaction.rows<{ id: number }>(NEW_IDS, [made.length])).map(({ id }) => id);
    for (const alias of added) alias.partyId = ids[-alias.partyId - 1] ?? alias.partyId;
    insertParties(
      this.transaction,
      made.map((party, index) => ({ ...party, id: ids[index] ?? 0 })),
    );
    insertAliases(this.transaction, added);
    this.transaction.send(ADD_TRADES, [
      newTrades.map(({ alias }) => alias.partyId),
      newTrades.map(({ trade }) => trade),
    ]);
  }

  private find({ identifiers }: PartyNames, opening: boolean, trade?: string): Alias | undefined {
    for (const identifier of identifiers) {
      let sole: Alias | undefined;
      let count = 0;
      for (const alias of this.aliases.get(identifier) ?? []) {
        if (trade && !alias.trades.includes(trade)) continue;
        if (alias.certain) return alias;
        sole = alias;
        count++;
      }
      if (count === 1 && (!opening || identifier === identifiers[0])) return sole;
    }
  }

  /** The identifiers that are not yet tied to this party, nor for certain to another. */
  private unseen({ identifiers }: PartyNames, partyId: number | undefined): string[] {
    return identifiers.filter(
      (identifier) => !this.aliases.get(identifier)?.some((alias) => alias.certain || alias.partyId === partyId),
    );
  }
}
