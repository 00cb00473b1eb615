import { z } from 'zod';
import { getProcess, getVersion, listProcesses } from '../definitions/describe';
import { exportProcess } from '../definitions/export';
import { EXPORT_FORMATS } from '../definitions/formats';
import { runMigration } from '../definitions/migrate';
import { previewMigration } from '../definitions/migration-preview';
import { listMigrations } from '../definitions/migration-records';
import { whatIf } from '../definitions/what-if';
import { MAX_SOURCE_LENGTH } from '../engine/outline';
import { jsonSchema } from '../engine/schema';
import { restoreBuiltIn, retireProcess, startMigration } from '../operations/processes';
import { action, explanation, withReason } from './actions';
import { parseJson, readBytes } from './body';
import { headersFor, json } from './exchange';
import { attachment } from './files';
import { type Route, route } from './route';
import { text, validate } from './validation';

/** A migration that takes longer goes on after the answer. */
const MIGRATION_WAIT_MS = 3000;

const VERSION = 'must be the number of a version';
export const version = z.coerce.number(VERSION).int(VERSION).min(1, VERSION).max(1e9, VERSION);
const byState = z.record(text(100), text(100), 'must be an object whose keys are states').optional();

const migration = z.strictObject({
  from: z.preprocess((given) => [given].flat(), z.array(version).min(1).max(1000)).optional(),
  to: version.optional(),
  states: byState,
});
const change = z.strictObject({
  source: z.string('must be the text of a definition').optional(),
  version: version.optional(),
  deadlines: byState,
  states: byState,
  onVersion: version.optional(),
  after: z.string().optional(),
});

const reading = (path: string, summary: string) => ({ method: 'GET', path, summary, permission: 'read' }) as const;

export const processes: Route[] = [
  route({ ...reading('/processes', 'The processes, and the faults of their files'), query: {} }, async ({ services }) =>
    json(await listProcesses(services)),
  ),
  route({ ...reading('/definition-schema', "The JSON Schema of a definition's YAML"), query: {} }, async () =>
    json(jsonSchema()),
  ),
  route(
    { ...reading('/processes/{name}', 'A process, with its versions and migrations'), query: {} },
    async ({ services, name }) => json(await getProcess(services, name)),
  ),
  route(
    {
      ...reading('/processes/{name}/versions/{n}', 'A version: its source, timers, warnings and differences'),
      query: { against: version.optional() },
    },
    async ({ services, name, n }, { against }) => json(await getVersion(services, name, { version: n, against })),
  ),
  route(
    {
      ...reading('/processes/{name}/export', 'A definition as YAML, BPMN 2.0 or Mermaid'),
      query: { format: z.enum(EXPORT_FORMATS).default('yaml'), version: version.optional() },
    },
    async ({ services, name }, query) => {
      const { fileName, type, text: body } = await exportProcess(services, name, query.format, query.version);
      const headers = { ...headersFor(`${type}; charset=utf-8`), 'content-disposition': attachment(fileName) };
      return { status: 200, headers, body };
    },
  ),
  route(
    {
      ...reading('/processes/{name}/what-if', 'Replay the recorded cycles under changed rules, a part at a time'),
      method: 'POST',
      body: change,
      query: {},
    },
    async ({ services, name, request }) => {
      const body = validate(change, parseJson(await readBytes(request, 4 * MAX_SOURCE_LENGTH)));
      return json(await whatIf(services, { ...body, process: name }));
    },
  ),
  action(
    {
      path: '/processes/{name}/migrations/preview',
      summary: 'Count what a migration would do',
      permission: 'resolve',
      body: migration,
    },
    ({ services, name }, body) => previewMigration(services, { ...body, process: name }),
  ),
  action(
    {
      path: '/processes/{name}/migrations',
      summary: 'Move the cycles in flight to another version',
      permission: 'administer',
      body: migration.extend({ reason: explanation }),
    },
    async ({ services, principal, name }, body) => {
      const id = await startMigration(services, principal, { ...body, process: name });
      await runMigration(services, id, { signal: AbortSignal.timeout(MIGRATION_WAIT_MS) });
      return (await listMigrations(services, name)).find((record) => record.id === id);
    },
  ),
  action(
    {
      path: '/processes/{name}/restore',
      summary: 'Go back to the built-in definition',
      permission: 'administer',
      body: withReason,
    },
    async ({ services, principal, name }, { reason }) => {
      await restoreBuiltIn(services, principal, { process: name, reason });
      return getProcess(services, name);
    },
  ),
  action(
    {
      path: '/processes/{name}/retire',
      summary: 'Let a process of your own start no more cycles',
      permission: 'administer',
      body: withReason,
    },
    async ({ services, principal, name }, { reason }) => {
      await retireProcess(services, principal, { process: name, reason });
      return getProcess(services, name);
    },
  ),
];
