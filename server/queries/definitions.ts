import sql from 'sql-template-tag';
import type { Definition } from '../engine/types';
import type { Services } from '../runtime/services';
import { allOf, select } from './select';

export interface Version {
  id: number;
  version: number;
  definition: Definition;
}

/** Every version that a cycle may be on, newest first. */
export async function storedVersions(services: Services, process?: string): Promise<Version[]> {
  const rows = await select<{ id: number }>(
    services,
    sql`SELECT id FROM definition WHERE ${allOf(process !== undefined && sql`process = ${process}`)} ORDER BY id DESC`,
  );
  return Promise.all(rows.map(({ id }) => services.catalogue.byId(id)));
}
