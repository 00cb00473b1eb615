import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import type { Logger } from '../logger';
import type { Services } from '../services';
import { afterThisTest, tempFolder } from './context';
import { testDatabase } from './database';

export interface FolderContents {
  /** Users' definitions: YAML by process name. */
  processes?: Record<string, string>;
  /** The text of edicycle.yaml. */
  settings?: string;
}

export function dataFolder({ processes = {}, settings }: FolderContents = {}, folder = tempFolder()): string {
  mkdirSync(join(folder, 'processes'));
  for (const [name, yaml] of Object.entries(processes)) writeFileSync(join(folder, 'processes', `${name}.yaml`), yaml);
  if (settings !== undefined) writeFileSync(join(folder, 'edicycle.yaml'), settings);
  return folder;
}

/** A logger whose messages a test can read. */
export function recordingLogger(): { logger: Logger; messages: string[] } {
  const messages: string[] = [];
  return { logger: pino({}, { write: (line) => void messages.push(JSON.parse(line).msg) }), messages };
}

/** Real services on a fresh database, closed after the test. In `beforeAll`, close them yourself. */
export async function testServices(
  options: FolderContents & { databaseUrl?: string; logger?: Logger } = {},
): Promise<Services> {
  const databaseUrl = options.databaseUrl ?? (await testDatabase());
  const { openServices } = await import('../services');
  const services = await openServices({ dataDir: dataFolder(options), databaseUrl, logger: options.logger });
  afterThisTest(services.close);
  return services;
}
