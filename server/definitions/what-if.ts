// Replays a process's cycles under changed rules, a part at a time. It only reads.
import { setImmediate } from 'node:timers/promises';
import sql from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import { escalationIn } from '../engine/messages';
import { parseDefinition } from '../engine/parse';
import type { Definition } from '../engine/types';
import { allOf, isUuid, select } from '../queries/select';
import type { Services } from '../runtime/services';
import { checkDeadlines, type Deadlines, withDeadlines } from './deadlines';
import { BEFORE_ALL_IDS, effectOf, historiesOf, type PastEvent } from './histories';
import { checkStateMap } from './migration-plan';
import { changesBetween, type Simulated, simulate } from './simulate';
import { NOTHING_YET } from './totals';
import { type Versions, versionsOf } from './versions';
import type { Fate, Tally, WhatIfReport } from './views';

interface WhatIfRequest {
  process: string;
  /** A changed definition's YAML. With neither this nor `version`, each cycle keeps its own. */
  source?: string;
  /** A stored version, in place of `source`. */
  version?: number;
  deadlines?: Deadlines;
  /** The states that the changed definition has renamed. */
  states?: Record<string, string>;
  /** Only the cycles that are on this version. */
  onVersion?: number;
  /** The `next` of the part before. */
  after?: string;
}

const CYCLES_AT_ONCE = 200;
const PART_MS = 1000;
const MOST_ITEMS = 1000;
/** How long it may keep the server from other work. */
const TURN_MS = 5;

function changedDefinition(
  { current, numbered }: Versions,
  { source, version }: WhatIfRequest,
): Definition | undefined {
  if (source === undefined) return version === undefined ? undefined : numbered(version).definition;
  if (version !== undefined) throw new Refusal(400, 'Give a definition or a version, and not both.');
  const { name, behaviour } = current.definition;
  const { definition, findings } = parseDefinition(name, source, behaviour);
  if (definition) return definition;
  const errors = findings.filter(({ severity }) => severity === 'error');
  throw new Refusal(422, errors.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'), { errors });
}

/** Every part ends the replay at the same instant, which the cursor carries. */
function cursorOf(after?: string): { now: number; id: string } {
  if (after === undefined) return { now: Date.now(), id: BEFORE_ALL_IDS };
  const [, now, id = ''] = /^(\d{1,14})_(.+)$/.exec(after) ?? [];
  if (!isUuid(id)) throw new Refusal(400, 'after: is not the "next" of a what-if.');
  return { now: Number(now), id };
}

const fateOf = ({ orders: _, ...fate }: Simulated): Fate => fate;

const raisedIn = (history: PastEvent[]) =>
  history.flatMap((past) => effectOf(past).messages ?? []).flatMap((message) => escalationIn(message) ?? []);

function tally({ escalations, reasons }: WhatIfReport, side: keyof Tally, raised: { reason: string }[]): void {
  escalations[side] += raised.length;
  for (const { reason } of raised) {
    const row = reasons.find((each) => each.reason === reason);
    if (row) row[side]++;
    else reasons.push({ reason, ...NOTHING_YET.escalations, [side]: 1 });
  }
}

export async function whatIf(services: Services, request: WhatIfRequest): Promise<WhatIfReport> {
  const { process, deadlines = {}, states = {}, onVersion } = request;
  const versions = await versionsOf(services, process);
  const changed = changedDefinition(versions, request);
  const recorded = new Map(versions.all.map(({ id, definition }) => [id, definition]));
  checkDeadlines(deadlines, changed ? [changed] : [...recorded.values()]);
  checkStateMap(states, [...recorded.values()], changed ?? versions.current.definition);
  const retimed = new Map([...recorded].map(([id, definition]) => [id, withDeadlines(definition, deadlines)]));
  const among = (definitions: Map<number, Definition>) => (id: number) =>
    definitions.get(id) ?? versions.current.definition;
  const rules = changed ? withDeadlines(changed, deadlines) : among(retimed);
  const chosen = allOf(onVersion !== undefined && sql`definition_id = ${versions.numbered(onVersion).id}`);

  let { now, id: after } = cursorOf(request.after);
  const report = structuredClone(NOTHING_YET);
  const started = performance.now();
  let turn = started;
  for (;;) {
    const cycles = await select<{ id: string; key: string; seq: number; definitionId: number }>(
      services,
      sql`SELECT id, key, seq, definition_id AS "definitionId" FROM cycle
          WHERE id > ${after} AND process = ${process} AND NOT test AND ${chosen} ORDER BY id LIMIT ${CYCLES_AT_ONCE}`,
    );
    const histories = await historiesOf(services, cycles);
    for (const { id, key, definitionId } of cycles) {
      if (report.cycles > 0 && (turn - started > PART_MS || report.items.length === MOST_ITEMS))
        return { ...report, next: `${now}_${after}` };
      const history = histories.get(id) ?? [];
      const [before, otherwise] = [simulate(history, among(recorded), now), simulate(history, rules, now)];
      const changes = changesBetween(before, otherwise, states);
      report.cycles++;
      tally(report, 'recorded', raisedIn(history));
      tally(report, 'before', before.escalations);
      tally(report, 'after', otherwise.escalations);
      if (changes.length > 0) {
        const version = versions.all.find((each) => each.id === definitionId)?.version ?? versions.current.version;
        report.different = report.items.push({
          cycle: id,
          key,
          version,
          changes,
          before: fateOf(before),
          after: fateOf(otherwise),
        });
      }
      after = id;
      if (performance.now() - turn > TURN_MS) turn = await setImmediate().then(() => performance.now());
    }
    if (cycles.length < CYCLES_AT_ONCE) return report;
  }
}
