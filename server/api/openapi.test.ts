import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { routes } from './routes';
import { testApi } from './testing/client';

test('the description is valid OpenAPI 3.1, has every call, and says what the schemas demand', async () => {
  const { get, post } = await testApi();
  const { body: api } = await get('/openapi.json');
  const validator = new Validator();
  expect(await validator.validate(structuredClone(api))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');

  const operations = Object.values(api.paths).flatMap(Object.values);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(routes.length);
  const bodyOf = (path) => api.paths[path].post.requestBody.content['application/json'].schema;
  expect(bodyOf('/cycles/{id}/cancel')).toMatchObject({ required: ['reason'], additionalProperties: false });
  const [one, many] = bodyOf('/events').anyOf;
  expect(one.required).toContain('event');
  expect(Object.keys(one.properties)).toEqual(expect.arrayContaining(['id', 'process', 'key', 'at', 'data']));
  expect(many).toMatchObject({ type: 'array', maxItems: 10_000 });
  expect(api.paths['/search'].get.parameters).toContainEqual(expect.objectContaining({ name: 'q', required: true }));
  expect(api.paths['/compensations/{id}/approve'].post.description).toBe('Roles: operator, admin.');
  const forPartners = operations.filter(({ description }) => description.includes('partner'));
  expect(forPartners.map(({ operationId }) => operationId).sort()).toEqual(['postEvents', 'postInterchanges']);

  const rejected = await post('/events', { id: '1', event: 'no such event', process: 'purchase-order', key: 'PO' });
  const { $ref } = api.paths['/events'].post.responses[rejected.status].content['application/json'].schema;
  expect(z.fromJSONSchema(api.components.schemas[$ref.split('/').at(-1)]).parse(rejected.body).status).toBe('rejected');
});
