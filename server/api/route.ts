import { z } from 'zod';
import { Refusal } from '../auth/refusal';
import type { Permission, Principal } from '../auth/roles';
import type { Services } from '../runtime/services';
import type { Language } from '../words';
import type { ApiRequest, ApiResponse } from './exchange';
import { validate } from './validation';

export interface Call {
  services: Services;
  principal: Principal;
  request: ApiRequest;
  /** The path's `{id}` in lower case, or empty where the path has none. */
  id: string;
  /** The path's `{name}`, or empty. */
  name: string;
  /** The path's `{n}`. */
  n: number;
}

interface Description {
  method: 'GET' | 'POST';
  /** Under `/api/v1`. */
  path: string;
  summary: string;
  permission: Permission;
  body?: z.ZodType | 'bytes';
}

export interface Route extends Description {
  query: z.ZodObject;
  /** An item of its list as rows of the export, where its own members will not do. Every row has the same columns. */
  toRow?(item: object, language: Language): object | object[];
  /** Where its export can be imported: what one file may hold. */
  importLimits?: { bytes: number; rows: number };
  run(call: Call, queryString: string): Promise<ApiResponse>;
}

/** A parameter left empty, as a form sends it, counts as absent. */
function parametersOf(queryString: string): Record<string, string> {
  const given = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(queryString)) {
    if (given.has(name)) throw new Refusal(400, `${name}: is given more than once`);
    if (value !== '') given.set(name, value);
  }
  return Object.fromEntries(given);
}

export function route<Shape extends z.ZodRawShape>(
  description: Description & { query: Shape },
  handle: (call: Call, query: z.output<z.ZodObject<Shape, z.core.$strict>>) => Promise<ApiResponse>,
): Route {
  const query = z.strictObject(description.query);
  return {
    ...description,
    query,
    run: (call, queryString) => handle(call, validate(query, queryString ? parametersOf(queryString) : {})),
  };
}

export function found<Value>(value: Value | null | undefined, what: string, id: string): Value {
  if (value == null) throw new Refusal(404, `There is no ${what} with the id ${id}.`);
  return value;
}
