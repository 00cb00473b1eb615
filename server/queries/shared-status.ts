// All that a share link shows. It is built field by field, so that nothing reaches a partner by being added elsewhere.
import sql from 'sql-template-tag';
import type { Decimal } from '../documents/model';
import type { Effect } from '../engine/types';
import { capitalised, isInternalState, stateWords, vocabularyOf } from '../processes/vocabularies';
import { renamingIn } from '../reports/stays';
import type { Services } from '../runtime/services';
import { type Language, say } from '../words';
import { awaitedOf } from './answer';
import { type LoadedCycle, loadCycles } from './cycle-summary';
import { titleOfCycle } from './naming';
import { select } from './select';
import { openLink } from './share-links';
import type { CycleSummary } from './views';

export interface SharedStatus {
  title: string;
  buyer: string | null;
  supplier: string | null;
  amount: Decimal | null;
  currency: string | null;
  phase: CycleSummary['phase'];
  /** Oldest first. The last is where it stands. */
  stages: { words: string; since: string }[];
  detail: string | null;
  next: { what: string; who: string | null; deadline: string | null; overdue: boolean } | null;
  linkExpiresAt: string;
}

const EVENTS_READ = 200;
const MOST_STAGES = 8;

/** Nobody has said which states of a user's own process a partner may see, so its errors are kept back. */
function isKeptBack({ summary, definition }: LoadedCycle, state: string): boolean {
  const worded = stateWords({ ...summary, state }, 'en') !== undefined;
  return worded ? isInternalState(summary.process, state) : definition.states.get(state)?.error !== false;
}

function wordsFor(cycle: LoadedCycle, state: string, language: Language): string {
  const own = isKeptBack(cycle, state) ? say(['being reviewed', 'en cours d’examen'], language) : state;
  return capitalised(stateWords({ ...cycle.summary, state }, language, 'shared') ?? own);
}

/** States that a partner is told in the same words are one stage. */
async function stagesOf(services: Services, cycle: LoadedCycle, language: Language): Promise<SharedStatus['stages']> {
  const { id, state, since } = cycle.summary;
  const rows = await select<{ at: Date; effect: string }>(
    services,
    sql`SELECT at, effect FROM history WHERE cycle_id = ${id} AND seq <= ${cycle.seq} ORDER BY seq DESC LIMIT ${EVENTS_READ}`,
  );
  const entered: { state: string; since: string }[] = [];
  for (const row of rows.toReversed()) {
    const effect: Effect = JSON.parse(row.effect);
    const renaming = renamingIn(effect);
    for (const earlier of entered) if (renaming && earlier.state === effect.from) earlier.state = renaming;
    for (const each of effect.entered.slice(renaming ? 1 : 0))
      entered.push({ state: each.state, since: new Date(each.at ?? row.at).toISOString() });
  }
  return [...entered, { state, since }]
    .map((each) => ({ words: wordsFor(cycle, each.state, language), since: each.since }))
    .filter(({ words }, index, all) => words !== all[index - 1]?.words)
    .slice(-MOST_STAGES);
}

/** Nothing for a link that is unknown, expired or revoked, and no way to tell which. */
export async function sharedStatus(
  services: Services,
  token: string,
  language: Language,
): Promise<SharedStatus | undefined> {
  const link = await openLink(services, token);
  const [cycle] = link ? await loadCycles(services, sql`SELECT ${link.cycle}::uuid`) : [];
  if (!link || !cycle) return undefined;
  const { summary, figures } = cycle;
  const keptBack = isKeptBack(cycle, summary.state);
  const progress = figures?.sharedProgress;
  const named = vocabularyOf(summary.process).secretKey ? { ...summary, key: '' } : summary;
  const awaited = keptBack ? undefined : awaitedOf(cycle, language);
  return {
    title: capitalised(titleOfCycle(named, language).trim()),
    buyer: summary.buyerName ?? summary.buyer,
    supplier: summary.supplierName ?? summary.supplier,
    amount: summary.amount,
    currency: summary.currency,
    phase: keptBack && summary.phase === 'error' ? 'running' : summary.phase,
    stages: await stagesOf(services, cycle, language),
    detail: progress && !keptBack ? capitalised(say(progress, language)) : null,
    next:
      awaited && !awaited.internal
        ? {
            what: capitalised(awaited.what),
            who: awaited.who && capitalised(awaited.who),
            deadline: awaited.deadline,
            overdue: awaited.deadline !== null && Date.parse(awaited.deadline) <= Date.now(),
          }
        : null,
    linkExpiresAt: link.expiresAt.toISOString(),
  };
}
