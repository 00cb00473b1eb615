import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseDefinition } from '../engine/parse';
import { behaviourOf, builtInProcesses } from '../processes/index';
import { readText } from './files';
import type { Logger } from './logger';
import { packageRoot } from './paths';

export interface DefinitionSource {
  name: string;
  source: string;
}

function readUsable(name: string, file: string, logger: Logger): string | undefined {
  try {
    const source = readText(file);
    const { definition, findings } = parseDefinition(name, source, behaviourOf(name));
    const errors = findings.filter(({ severity }) => severity === 'error');
    if (definition && errors.length === 0) return source;
    for (const { line, message } of errors) logger.error(`${file}:${line}: ${message} (this definition is skipped)`);
  } catch (error) {
    logger.error(`${file}: ${(error as Error).message} (this definition is skipped)`);
  }
  return undefined;
}

/** The built-in definitions, and those in `folder` that parse. A user's file replaces a built-in one of its name. */
export function loadDefinitions(folder: string, logger: Logger): DefinitionSource[] {
  const sources = new Map(builtInProcesses.map(({ name, file }) => [name, readText(join(packageRoot, file))]));
  const seen = new Set<string>();
  for (const entry of readdirSync(folder).sort()) {
    const name = /^([^.].*)\.ya?ml$/i.exec(entry)?.[1];
    if (!name) continue;
    const file = join(folder, entry);
    if (seen.has(name)) {
      logger.error(`${file}: another file already defines "${name}" (this definition is skipped)`);
      continue;
    }
    seen.add(name);
    const source = readUsable(name, file, logger);
    if (source) sources.set(name, source);
  }
  return [...sources].map(([name, source]) => ({ name, source }));
}
