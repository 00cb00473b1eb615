import type { BusinessDocument } from '../documents/model';
import type { Message } from '../engine/types';
import { partiesOf } from '../intake/direction';
import { type KeptDocument, keptDocuments } from '../intake/documents';
import { type Enrichment, enrich } from '../reference/enrich';
import type { Settings } from '../runtime/settings';
import type { Happening } from '../store/follower';
import { type EventRequest, SYSTEM_ACTOR } from '../store/types';
import type { Unit } from '../store/unit';
import { KnownMatches } from './known-matches';

const IDENTIFIERS = {
  name: 'identifiers of parties',
  text: 'select id, identifier from party where id = any($1::int[])',
};

/** What the followers of one commit share. */
export class Context {
  readonly knownMatches: KnownMatches;
  private readonly documents = new Map<string, KeptDocument>();
  private readonly enriched = new Map<string | undefined, Enrichment | undefined>();
  private read?: Settings;

  constructor(
    readonly unit: Unit,
    private readonly currentSettings: () => Settings,
  ) {
    this.knownMatches = new KnownMatches(unit);
  }

  get settings(): Settings {
    this.read ??= this.currentSettings();
    return this.read;
  }

  async load(ids: (string | undefined)[]): Promise<void> {
    const missing = ids.filter((id): id is string => id !== undefined && !this.documents.has(id));
    for (const document of await keptDocuments(this.unit.transaction, missing))
      this.documents.set(document.id, document);
  }

  /** The ERP's codes for these documents, looked up once for both the enrichment and the routing. */
  async enrichments(ids: (string | undefined)[]): Promise<(Enrichment | undefined)[]> {
    const missing = ids.filter((id) => !this.enriched.has(id));
    await this.load(missing);
    const enrichable = missing.map((id) => {
      const model = this.model(id);
      return { supplier: (model && partiesOf(model).supplier?.identifiers) ?? [], lines: model?.lines ?? [] };
    });
    const found = missing.length > 0 ? await enrich(this.unit.transaction, enrichable) : [];
    for (const [index, id] of missing.entries()) this.enriched.set(id, found[index]);
    return ids.map((id) => this.enriched.get(id));
  }

  /** The main identifiers of these cycles' parties, by party id. */
  async identifiersOf(happenings: Happening[]): Promise<Map<number | null, string>> {
    const ids = new Set(happenings.flatMap(({ cycle }) => [cycle.buyerId, cycle.supplierId]));
    const rows = await this.unit.transaction.rows<{ id: number; identifier: string }>(IDENTIFIERS, [[...ids]]);
    return new Map(rows.map(({ id, identifier }) => [id, identifier]));
  }

  document(id: string | undefined): KeptDocument | undefined {
    return this.documents.get(id ?? '');
  }

  model(id: string | undefined): BusinessDocument | undefined {
    return this.document(id)?.model;
  }
}

interface Consequence {
  data?: unknown;
  /** The cycle that it is for, where that is not the cause's own. */
  cycle?: string;
  documentId?: string;
  messages?: Message[];
  /** Whether it concerns a document of a past file, where that may differ from its cause. */
  past?: boolean;
}

/** An event of the installation's own. After a past file it is as old, and as silent, as its cause. */
export function consequence({ cycle, event, effect }: Happening, name: string, given: Consequence = {}): EventRequest {
  const now = Date.now();
  const { data, documentId, messages } = given;
  const backfill = (given.past ?? effect.backfill) || undefined;
  return {
    actorId: SYSTEM_ACTOR,
    receivedAt: now,
    trusted: true,
    target: { cycle: given.cycle ?? cycle.id },
    event: { name, at: backfill && effect.backfill ? event.at : now, data, documentId, backfill },
    messages,
  };
}

/** The last happening of each cycle. */
export const latestByCycle = (happenings: Happening[]): Happening[] => [
  ...new Map(happenings.map((happening) => [happening.cycle.id, happening])).values(),
];

export const withTask = (happenings: Happening[], name: string) =>
  happenings.flatMap((happening) =>
    (happening.effect.tasks ?? []).flatMap((task) => (task.name === name ? { happening, task } : [])),
  );
