// The API's description, from the very schemas that check its requests and give its answers their types.
import { mapValues, pick } from 'es-toolkit';
import { z } from 'zod';
import manifest from '../../package.json';
import { may, TOKEN_ROLES } from '../auth/roles';
import { ANSWERS, SHAPES } from './answers';
import { isList } from './csv';
import { postEvents } from './events';
import { isOpenToPartners } from './partner-routes';
import type { Route } from './route';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** As a caller writes it, before any conversion. */
function schemaOf(type: z.ZodType): JsonSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(type, { io: 'input', unrepresentable: 'any' });
  return schema;
}

const PATH_VALUES: Record<string, JsonSchema> = { n: { type: 'integer', minimum: 1 } };

export function parametersOf({ path, query }: Route) {
  const { properties = {}, required = [] } = schemaOf(query);
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: PATH_VALUES[name] ?? { type: 'string' },
  }));
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

export const bodySchemaOf = ({ body }: Route): JsonSchema | undefined =>
  typeof body === 'object' ? schemaOf(body) : undefined;
export const rolesOf = (route: Route) =>
  TOKEN_ROLES.filter((role) => (role === 'partner' ? isOpenToPartners(route) : may({ role }, route.permission)));
export const subjectOf = ({ path }: Route): string => path.split(/[/.]/)[1] ?? '';

const SHAPES_AT = '#/components/schemas/';
const component = (name: keyof typeof SHAPES): JsonSchema => ({ $ref: SHAPES_AT + name });

/** In one pass, so that each refers to the named shapes within it. */
function describeAnswers(): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries({ ...SHAPES, ...ANSWERS }))
    if (!registry.has(schema)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, {
    // As outputs, objects would be closed, and a member that a release adds would break a client.
    io: 'input',
    unrepresentable: 'any',
    uri: (id) => SHAPES_AT + id,
    override({ jsonSchema }) {
      // The bounds of a safe integer say nothing of an answer.
      if (jsonSchema.type === 'integer') Object.assign(jsonSchema, { minimum: undefined, maximum: undefined });
    },
  });
  const described = mapValues(schemas, ({ $schema: _, $id: __, ...schema }) => schema);
  const references = mapValues(ANSWERS, (answer) => ({ $ref: `${SHAPES_AT}${registry.get(answer)?.id}` }));
  return { ...references, ...described };
}

const answers = describeAnswers();
export const shapes = pick(answers, Object.keys(SHAPES));
export const answerOf = (route: Route): JsonSchema | undefined =>
  answers[`${route.method} ${route.path}`] ?? (isList(route) ? component('Page') : undefined);

const EVENT_REJECTED = {
  description: 'The one event was rejected. An array is answered 200, with a result for each event.',
  content: { 'application/json': { schema: component('EventResult') } },
};

function operationOf(route: Route) {
  const [schema, answer] = [bodySchemaOf(route), answerOf(route)];
  const content = schema ? { 'application/json': { schema } } : { 'application/octet-stream': {} };
  return {
    operationId: `${route.method.toLowerCase()}${route.path.replace(/\W+(\w)?/g, (_, first = '') => first.toUpperCase())}`,
    summary: route.summary,
    description: `Roles: ${rolesOf(route).join(', ')}.${isList(route) ? ' With `.csv` after the path, all its pages as a file.' : ''}`,
    tags: [subjectOf(route)],
    parameters: parametersOf(route),
    requestBody: route.body && { required: true, content },
    responses: {
      200: {
        description: 'Done. A write is committed.',
        content: answer ? { 'application/json': { schema: answer } } : { '*/*': {} },
      },
      ...(route === postEvents && { 409: EVENT_REJECTED }),
      default: { description: 'Refused', content: { 'application/problem+json': { schema: component('Problem') } } },
    },
  };
}

export function describeApi(root: string, routes: readonly Route[]) {
  const { description, version } = manifest;
  const paths: Record<string, Record<string, ReturnType<typeof operationOf>>> = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(route) };
  return {
    openapi: '3.1.0',
    info: { title: 'edicycle', description, version, license: { name: 'Apache 2.0', identifier: 'Apache-2.0' } },
    servers: [{ url: root }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: shapes,
    },
  };
}
