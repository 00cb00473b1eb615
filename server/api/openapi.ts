// The API's description, from the very schemas that check its requests.
import { z } from 'zod';
import manifest from '../../package.json';
import { may, TOKEN_ROLES } from '../auth/roles';
import { isList } from './csv';
import { eventResultSchema, postEvents } from './events';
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

const component = (name: string) => ({ schema: { $ref: `#/components/schemas/${name}` } });

const EVENT_RESPONSES = {
  200: {
    description: 'Committed. An array is answered with a result for each event, rejected or not.',
    content: {
      'application/json': { schema: { anyOf: [component('EventResult').schema, component('EventResults').schema] } },
    },
  },
  409: { description: 'The one event was rejected.', content: { 'application/json': component('EventResult') } },
};

function operationOf(route: Route) {
  const schema = bodySchemaOf(route);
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
        content: isList(route) ? { 'application/json': component('Page') } : { '*/*': {} },
      },
      ...(route === postEvents && EVENT_RESPONSES),
      default: { description: 'Refused', content: { 'application/problem+json': component('Problem') } },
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
      schemas: {
        Page: schemaOf(z.looseObject({ items: z.array(z.looseObject({})), next: z.string().nullable() })),
        EventResult: schemaOf(eventResultSchema),
        EventResults: schemaOf(z.object({ results: z.array(eventResultSchema) })),
        Problem: schemaOf(z.looseObject({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() })),
      },
    },
  };
}
