import { LOCKS, lock } from './locks';
import type { Transaction } from './transaction';
import type { PartyNames } from './types';
import { inserter } from './writer';

interface Alias {
  identifier: string;
  partyId: number;
  certain: boolean;
}

const ALIASES = {
  name: 'aliases',
  text: 'select identifier, party_id as "partyId", certain from party_alias where identifier = any($1::text[])',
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

  constructor(private readonly transaction: Transaction) {}

  async load(parties: PartyNames[]): Promise<void> {
    const missing = new Set<string>();
    for (const { identifiers } of parties) {
      for (const identifier of identifiers) if (!this.aliases.has(identifier)) missing.add(identifier);
    }
    if (missing.size === 0) return;
    const rows = await this.transaction.rows<Alias>(ALIASES, [[...missing]]);
    for (const identifier of missing) this.aliases.set(identifier, []);
    for (const alias of rows) this.aliases.get(alias.identifier)?.push(alias);
  }

  /**
   * The party of the first identifier that names only one. A party that opens a cycle under a new first identifier is
   * a new party, though it shares a mailbox with another: two buyers behind one provider must not become one.
   */
  resolve({ identifiers }: PartyNames, opening: boolean): number | undefined {
    for (const [index, identifier] of identifiers.entries()) {
      const aliases = this.aliases.get(identifier) ?? [];
      const sole = aliases.length === 1 && (index === 0 || !opening) ? aliases[0] : undefined;
      const alias = aliases.find(({ certain }) => certain) ?? sole;
      if (alias) return alias.partyId;
    }
  }

  /** Makes the parties that open cycles, and remembers the other identifiers seen with them. */
  async register(parties: PartyNames[]): Promise<void> {
    if (parties.every((names) => this.unseen(names, this.resolve(names, true)).length === 0)) return;
    lock(this.transaction, LOCKS.parties);
    for (const { identifiers } of parties) for (const identifier of identifiers) this.aliases.delete(identifier);
    await this.load(parties);

    // Parties get ids below zero until the number of new ones is known.
    const made: { identifier: string; name?: string }[] = [];
    const added: Alias[] = [];
    for (const names of parties) {
      const [main = ''] = names.identifiers;
      const known = this.resolve(names, true);
      const partyId = known ?? -made.push({ identifier: main, name: names.name });
      for (const identifier of this.unseen(names, partyId)) {
        const alias = { identifier, partyId, certain: known === undefined && identifier === main };
        this.aliases.get(identifier)?.push(alias);
        added.push(alias);
      }
    }
    const ids = (await this.transaction.rows<{ id: number }>(NEW_IDS, [made.length])).map(({ id }) => id);
    for (const alias of added) alias.partyId = ids[-alias.partyId - 1] ?? alias.partyId;
    insertParties(
      this.transaction,
      made.map((party, index) => ({ ...party, id: ids[index] ?? 0 })),
    );
    insertAliases(this.transaction, added);
  }

  /** The identifiers that are not yet tied to this party, nor for certain to another. */
  private unseen({ identifiers }: PartyNames, partyId: number | undefined): string[] {
    return identifiers.filter(
      (identifier) => !this.aliases.get(identifier)?.some((alias) => alias.certain || alias.partyId === partyId),
    );
  }
}
