import { statSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { type Document, isMap, isNode, isSeq, Scalar, visit } from 'yaml';
import { z } from 'zod';
import { archiveSettings } from '../archive/settings';
import { isRefusal } from '../auth/refusal';
import { ssoSettings } from '../auth/settings';
import { readYaml, tidied, type Yaml, YamlFault } from '../engine/yaml';
import { gatewaySettings } from '../gateways/settings';
import { unmatchedSettings } from '../intake/settings';
import { outboxSettings } from '../outbox/settings';
import { invoiceSettings } from '../pipeline/settings';
import { createOnce, readText, replaceFile } from './files';
import type { Logger } from './logger';
import { optional, section } from './setting-values';

const FIRST_RUN = `# Settings of this edicycle installation. Changes take effect without a restart.
# Secrets and addresses (DATABASE_URL, REDIS_URL) belong in the environment.

us:
  # Our own identifiers, as envelopes spell them (ISA, GS, UNB), such as [ACME, 00123].
  # They give each document its direction. While there are none, orders are tracked as the buyer.
  identifiers: []
`;

const identifier = z.string('expected an identifier').trim().min(1, 'an identifier cannot be empty');
const us = z.strictObject({ identifiers: optional(z.array(identifier, 'expected a list, such as [ACME, 00123]'), []) });
const schema = section(
  z.strictObject({
    us: section(us),
    invoices: section(invoiceSettings),
    unmatched: unmatchedSettings,
    ...outboxSettings,
    ...gatewaySettings,
    archive: section(archiveSettings),
    sso: ssoSettings,
  }),
);

export type Settings = z.infer<typeof schema>;

function offsetOf(document: Document, issue: z.core.$ZodIssue): number {
  // A key that is missing has no place, so its section's is given.
  const node = document.getIn(issue.path, true) ?? document.getIn(issue.path.slice(0, -1), true);
  const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
  const key = isMap(node) ? node.items.find((pair) => String(pair.key) === unknownKey)?.key : undefined;
  return [key, node].find(isNode)?.range?.[0] ?? 0;
}

function yamlIn(file: string): Yaml {
  try {
    // The failsafe schema reads every value as text, so that 00123 does not become 123.
    return readYaml(tidied(readText(file)), { schema: 'failsafe', uniqueKeys: true });
  } catch (error) {
    if (isRefusal(error)) throw new Error(`${file}: ${error.message}`);
    throw error instanceof YamlFault ? new Error(`${file}:${error.line}: ${error.message}`) : error;
  }
}

function parseSettings(file: string): { document: Document; settings: Settings } {
  const { document, lineAt } = yamlIn(file);
  const at = (offset: number, message: string) => `${file}:${lineAt(offset)}: ${message}`;
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) throw new Error(at(alias.range?.[0] ?? 0, `put *${alias.source} in quotes`));
    },
  });
  const result = schema.safeParse(document.toJS());
  if (result.success) return { document, settings: result.data };
  const mistakes = result.error.issues.map((issue) =>
    at(offsetOf(document, issue), [issue.path.join('.'), issue.message].filter(Boolean).join(': ')),
  );
  throw new Error(mistakes.join('\n'));
}

/** DIR/edicycle.yaml. A mistake stops a start; in a running server it is logged, and the last good settings stay. */
export class SettingsFile {
  private readonly file: string;
  private settings: Settings;
  private version: string;
  private mistake?: string;

  constructor(
    dataDir: string,
    private readonly logger: Logger,
  ) {
    this.file = join(dataDir, 'edicycle.yaml');
    createOnce(this.file, () => FIRST_RUN);
    this.version = this.versionOnDisk();
    this.settings = parseSettings(this.file).settings;
  }

  current(): Settings {
    const version = this.versionOnDisk();
    if (version === this.version) return this.settings;
    this.version = version;
    try {
      this.settings = parseSettings(this.file).settings;
      this.mistake = undefined;
    } catch (error) {
      this.mistake = (error as Error).message;
      this.logger.error(`${this.mistake}\nThe previous settings stay in force.`);
    }
    return this.settings;
  }

  /** Why the file as it stands is not in force. */
  mistakes(): string[] {
    this.current();
    return this.mistake?.split('\n') ?? [];
  }

  addOwnIdentifiers(identifiers: string[]): Promise<void> {
    return this.edit((document, settings) => {
      const known = settings.us.identifiers;
      const added = new Set(identifiers.map((text) => identifier.parse(text)).filter((text) => !known.includes(text)));
      if (!isMap(document.contents)) document.contents = document.createNode({});
      if (!isMap(document.get('us'))) document.set('us', document.createNode({}));
      const path = ['us', 'identifiers'];
      if (!isSeq(document.getIn(path))) document.setIn(path, document.createNode([]));
      for (const text of added) document.addIn(path, Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE }));
    });
  }

  removeOwnIdentifiers(identifiers: string[]): Promise<void> {
    return this.edit((document, { us }) => {
      const list = document.getIn(['us', 'identifiers']);
      if (isSeq(list)) list.items = list.items.filter((_, index) => !identifiers.includes(us.identifiers[index] ?? ''));
    });
  }

  private async edit(change: (document: Document, settings: Settings) => void): Promise<void> {
    const unlock = await lock(this.file, { retries: { retries: 300, minTimeout: 20, maxTimeout: 50 } });
    try {
      const { document, settings } = parseSettings(this.file);
      change(document, settings);
      replaceFile(this.file, document.toString({ flowCollectionPadding: false }));
    } finally {
      await unlock();
    }
  }

  private versionOnDisk(): string {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
  }
}
