import { readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { MAX_SOURCE_LENGTH, TOO_LARGE } from '../engine/outline';
import { eventNamed, type Finding, loadDefinition, meaningOf, parseDefinition } from '../engine/parse';
import type { Definition } from '../engine/types';
import { behaviourOf, builtInProcesses } from '../processes/index';
import type { Catalogue, Offer } from '../store/catalogue';
import { readText } from './files';
import type { Logger } from './logger';
import { packageRoot } from './paths';

/** Why the version in force is not what the folder says. */
export interface DefinitionFault {
  process: string;
  /** From the data folder. */
  file: string;
  /** `superseded`: a later version has come from another folder. */
  kind: 'invalid' | 'missing' | 'superseded';
  errors: Finding[];
}

const FOLDER = 'processes';
const DEFINITION_FILE = /^[^.~#].*\.ya?ml$/i;

function offerOf(name: string, file: string, fromFile: boolean): Offer {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error('This is not a file');
  if (stats.size > MAX_SOURCE_LENGTH) throw new Error(TOO_LARGE);
  return { name, source: readText(file), fromFile, changedAt: stats.ctimeMs };
}

export function builtInOffer(process: string): Offer | undefined {
  const builtIn = builtInProcesses.find(({ name }) => name === process);
  return builtIn && offerOf(process, join(packageRoot, builtIn.file), false);
}

/** A built-in process's code trusts the data of its internal events, so a replacement may not let the API send them. */
export function parseOwn(name: string, source: string): { definition?: Definition; findings: Finding[] } {
  const parsed = parseDefinition(name, source, behaviourOf(name));
  const [own, builtIn] = [parsed.definition, builtInOffer(name)];
  if (!own || !builtIn) return parsed;
  const opened = [...loadDefinition(name, builtIn.source, own.behaviour).internal].filter((event) => {
    const named = eventNamed(own, event);
    return named && !own.internal.has(named);
  });
  if (opened.length === 0) return parsed;
  return {
    findings: [wholly(`List these events under "internal", as the built-in ${name} does: ${opened.join(', ')}`)],
  };
}

/** DIR/processes, whose files become versions. One that is bad or gone leaves the last good version in force. */
export class DefinitionFolder {
  private readonly folder: string;
  private good = new Map<string, { file: string; meaning: string }>();
  private invalid: DefinitionFault[] = [];
  private seen?: string;
  private loaded?: string;
  private readonly meanings = new Map<number, string>();

  constructor(
    dataDir: string,
    private readonly catalogue: Catalogue,
    private readonly logger: Logger,
  ) {
    this.folder = join(dataDir, FOLDER);
  }

  async load(): Promise<void> {
    const stamp = this.stamp();
    const offers = new Map(builtInProcesses.map(({ name }) => [name, builtInOffer(name)]));
    const good: typeof this.good = new Map();
    const invalid: DefinitionFault[] = [];
    const names = new Set<string>();
    for (const entry of this.entries()) {
      const { name } = parse(entry);
      const file = `${FOLDER}/${entry}`;
      const read = names.has(name) ? [wholly(`Another file already defines "${name}"`)] : this.read(name, entry);
      names.add(name);
      if (Array.isArray(read)) {
        invalid.push({ process: name, file, kind: 'invalid', errors: read });
        for (const { line, message } of read)
          this.logger.error(`${join(this.folder, entry)}:${line}: ${message} (this file is skipped)`);
      } else {
        offers.set(name, read);
        good.set(name, { file, meaning: meaningOf(read.source) });
      }
    }
    await this.catalogue.publish([...offers.values()].filter((offer) => offer !== undefined));
    [this.good, this.invalid, this.loaded] = [good, invalid, stamp];
  }

  /** Takes up the folder once it is the same at two looks, since the first half of a file may be a definition too. */
  async look(): Promise<void> {
    const [stamp, before] = [this.stamp(), this.seen];
    this.seen = stamp;
    if (stamp === before && stamp !== this.loaded) await this.load();
  }

  /** The file that defines the process, sound or not. */
  fileOf(process: string): string | undefined {
    const entry = this.entries().find((each) => parse(each).name === process);
    return entry && `${FOLDER}/${entry}`;
  }

  faults(): DefinitionFault[] {
    const others = this.catalogue.all().flatMap((stored): DefinitionFault[] => {
      if (this.catalogue.isRetired(stored)) return [];
      const { id, fromFile, source } = stored;
      const { name } = stored.definition;
      const own = this.good.get(name);
      if (!own) {
        const gone = fromFile && !this.invalid.some(({ process }) => process === name);
        return gone ? [{ process: name, file: `${FOLDER}/${name}.yaml`, kind: 'missing', errors: [] }] : [];
      }
      if (!this.meanings.has(id)) this.meanings.set(id, meaningOf(source));
      return own.meaning === this.meanings.get(id)
        ? []
        : [{ process: name, file: own.file, kind: 'superseded', errors: [] }];
    });
    return [...this.invalid, ...others];
  }

  private read(name: string, entry: string): Offer | Finding[] {
    try {
      const offer = offerOf(name, join(this.folder, entry), true);
      const { definition, findings } = parseOwn(name, offer.source);
      return definition ? offer : findings.filter(({ severity }) => severity === 'error');
    } catch (error) {
      return [wholly((error as Error).message)];
    }
  }

  private entries(): string[] {
    if (!statSync(this.folder, { throwIfNoEntry: false })?.isDirectory()) return [];
    return readdirSync(this.folder)
      .filter((entry) => DEFINITION_FILE.test(entry))
      .sort();
  }

  private stamp(): string {
    const stamps = this.entries().map((entry) => {
      try {
        const { ino, ctimeMs, size } = statSync(join(this.folder, entry));
        return [entry, ino, ctimeMs, size];
      } catch {
        // A link that leads nowhere: reading it will say so.
        return [entry];
      }
    });
    return JSON.stringify(stamps);
  }
}

const wholly = (message: string): Finding => ({ severity: 'error', line: 1, message });
