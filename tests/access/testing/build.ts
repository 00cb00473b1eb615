// What the built console holds, by Next's own manifests.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../../server/runtime/paths';

const manifest = (name) =>
  JSON.parse(
    readFileSync(join(packageRoot, process.env.EDICYCLE_CONSOLE_DIR ?? '.next', 'server', `${name}.json`), 'utf8'),
  );

const addressOf = (entry) => entry.replace(/^app|\/\(\w+\)|\/(page|route)$/g, '') || '/';

/** Without Next's own pages for errors, and the icon. */
export const built = (kind: 'page' | 'route') =>
  Object.keys(manifest('app-paths-manifest'))
    .filter((entry) => entry.endsWith(`/${kind}`) && !/^\/(_|icon\.svg)/.test(entry))
    .map(addressOf);

/** Each server action, with a page that takes it. */
export const builtActions = () =>
  Object.entries(manifest('server-reference-manifest').node).map(([id, { exportedName, workers }]) => ({
    id,
    name: exportedName,
    page: addressOf(Object.keys(workers)[0]).replace(/\[\w+\]/, 'none'),
  }));
