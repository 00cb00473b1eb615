// Reads a definition's YAML into lists whose every item knows its line.
import { Document, isMap, isNode, isScalar, isSeq, type Pair, Scalar, visit } from 'yaml';
import type { z } from 'zod';
import { type Expression, NotationError, parseExpression, parseValue } from './expression';
import { parseArrow, parseTimer, parseTrigger, type WrittenTimer } from './notation';
import { SECTIONS, type Sections, stateOptions } from './schema';
import { didYouMean } from './suggest';
import type { Transition } from './types';
import { expandAliases, readYaml, tidied, type Yaml, YamlFault } from './yaml';

export interface Finding {
  severity: 'error' | 'warning';
  line: number;
  message: string;
}

export type Placed<Value> = Value & { line: number };
type Named = Placed<{ name: string; value: Expression }>;

export interface Outline extends Pick<Sections, 'channel' | 'channels' | 'facts' | 'opens' | 'internal' | 'aliases'> {
  states: Placed<{ name: string; error: boolean } & z.output<typeof stateOptions>>[];
  transitions: Placed<Transition>[];
  timers: Placed<{ state?: string; timer: WrittenTimer }>[];
  remember: Placed<{ event: string; values: Named[] }>[];
  guards: Named[];
  commands: Placed<{ name: string; channel?: string; data: Named[] }>[];
  compensation?: Placed<{ during: string; undo: Placed<{ state: string; action: string }>[] }>;
}

/** The line of what a path of keys leads to. */
export type LineFinder = (...path: PropertyKey[]) => number;

export const MAX_SOURCE_LENGTH = 256 * 1024;
export const TOO_LARGE = 'A definition may hold 256 kB';
const MOST = { states: 200, transitions: 2000, timers: 1000 };
const MOST_VALUES = 20_000;
const STATE_NAME = /^[\p{L}\p{N}_.-]{1,100}$/u;

/** YAML would fold bare timer lines into one, and refuse a comment between them: read them as a list. */
const withTimersAsList = (source: string): string =>
  source.replace(/^timers:[ \t]*(?:#.*)?(?:\n(?:[ \t#].*)?)*/m, (section) =>
    /^[ \t]*\[/m.test(section) ? section : section.replace(/^[ \t]+(?:- +|(?=[^\s#]))/gm, '- '),
  );

class OutlineReader {
  readonly findings: Finding[] = [];
  readonly outline: Outline = { states: [], transitions: [], timers: [], remember: [], guards: [], commands: [] };
  /** All that declares a name was read, so any fault is in a transition or a timer. */
  declared = false;
  private yaml: Yaml = { document: new Document(), lineAt: () => 1 };
  private readonly pairs = new Map<unknown, Map<PropertyKey, Pair>>();

  read(source: string): void {
    if (source.length > MAX_SOURCE_LENGTH) throw new NotationError(TOO_LARGE);
    // The failsafe schema keeps every scalar as text, so that a state may be called 007 or null.
    this.yaml = readYaml(withTimersAsList(tidied(source)), { schema: 'failsafe' });
    expandAliases(this.yaml, MOST_VALUES);
    const { document } = this.yaml;
    if (!isMap(document.contents))
      throw new NotationError('A definition needs the sections "states" and "transitions"');
    this.indexKeys();
    if (this.findings.length > 0) return;
    let declared = true;
    for (const { key, value } of document.contents.items) {
      const [line, faults] = [this.lineOf(key), this.findings.length];
      if (!isScalar(value) || value.value !== '') this.at(line, () => this.section(String(key), value));
      declared &&= this.findings.length === faults || ['transitions', 'timers'].includes(String(key));
    }
    this.declared = declared;
    this.outline.states.sort((a, b) => Number(a.error) - Number(b.error));
  }

  /** Only an arrow may be written twice, as each has its own trigger. */
  private indexKeys(): void {
    const transitions = this.yaml.document.get('transitions');
    visit(this.yaml.document, {
      Map: (_, map) => {
        const pairs = new Map<PropertyKey, Pair>();
        for (const pair of map.items) {
          const key = String(pair.key);
          if (!pairs.has(key)) pairs.set(key, pair);
          else if (map !== transitions) this.fault(this.lineOf(pair.key), `"${key}" is given twice`);
        }
        this.pairs.set(map, pairs);
      },
    });
  }

  private section(name: string, node: unknown): void {
    if (name === 'states' || name === 'errors') this.states(node, name === 'errors');
    else if (name === 'transitions') this.transitions(node);
    else if (name === 'timers') this.timers(node);
    else if (name === 'remember') this.remember(this.valid(node, SECTIONS.remember, [name]));
    else if (name === 'guards')
      this.outline.guards = this.named(this.valid(node, SECTIONS.guards, [name]), [name], parseExpression);
    else if (name === 'commands') this.commands(this.valid(node, SECTIONS.commands, [name]));
    else if (name === 'compensation') this.compensation(this.valid(node, SECTIONS.compensation, [name]));
    else if (Object.hasOwn(SECTIONS, name))
      Object.assign(this.outline, { [name]: this.valid<unknown>(node, SECTIONS[name as keyof Sections], [name]) });
    else {
      const known = Object.keys(SECTIONS);
      const hint = didYouMean(name, known) || `: the sections are ${known.join(', ')}`;
      throw new NotationError(`Unknown section "${name}"${hint}`);
    }
  }

  private states(node: unknown, error: boolean): void {
    if (!isSeq(node)) throw new NotationError('States are a list, one "- NAME" a line');
    for (const [index, item] of node.items.entries()) {
      this.at(this.lineOf(item), (line) => {
        const pair = isMap(item) && item.items.length === 1 ? item.items[0] : undefined;
        const name = String(pair ? pair.key : item);
        if (!STATE_NAME.test(name)) throw new NotationError(`"${name}" is no state name: use one word`);
        const options = pair && this.valid(pair.value, stateOptions, [error ? 'errors' : 'states', index, name]);
        this.add('states', { name, error, line, ...options });
      });
    }
  }

  private transitions(node: unknown): void {
    if (!isMap(node)) throw new NotationError('Transitions are written "FROM -> TO: on EVENT", one a line');
    for (const { key, value } of node.items) {
      this.at(this.lineOf(key), () => {
        const { sources, to } = parseArrow(String(key));
        for (const phrase of isSeq(value) ? value.items : [value]) {
          const line = this.lineOf(isSeq(value) ? phrase : key);
          this.at(line, () => {
            const trigger = parseTrigger(String(phrase));
            for (const from of sources.length > 0 ? sources : [undefined]) {
              this.add('transitions', { from, to, ...trigger, line });
            }
          });
        }
      });
    }
  }

  private timers(node: unknown): void {
    for (const item of isSeq(node) ? node.items : [node]) {
      const first = this.lineOf(item) + (isScalar(item) && item.type === Scalar.BLOCK_LITERAL ? 1 : 0);
      for (const [index, text] of String(item).split('\n').entries()) {
        const phrase = text.replace(/(^|\s)#.*/, '').trim();
        if (phrase) this.at(first + index, (line) => this.add('timers', { ...parseTimer(phrase), line }));
      }
    }
  }

  private remember(events: Sections['remember'] = {}): void {
    this.outline.remember = Object.entries(events).map(([event, values]) => ({
      event,
      values: this.named(values, ['remember', event], parseValue),
      line: this.lineAt('remember', event),
    }));
  }

  private commands(commands: Sections['commands'] = {}): void {
    this.outline.commands = Object.entries(commands).map(([name, { channel, data }]) => ({
      name,
      channel,
      data: this.named(data, ['commands', name, 'data'], parseValue),
      line: this.lineAt('commands', name),
    }));
  }

  private compensation(written: Sections['compensation']): void {
    const undo = Object.entries(written?.undo ?? {}).map(([state, action]) => ({
      state,
      action,
      line: this.lineAt('compensation', 'undo', state),
    }));
    this.outline.compensation = written && {
      during: written.during,
      undo,
      line: this.lineAt('compensation', 'during'),
    };
  }

  private named(values: Sections['guards'] = {}, path: string[], parse: (text: string) => Expression): Named[] {
    const all: Named[] = [];
    for (const [name, text] of Object.entries(values)) {
      this.at(this.lineAt(...path, name), (line) => all.push({ name, value: parse(text), line }));
    }
    return all;
  }

  private add<List extends keyof typeof MOST>(list: List, item: Outline[List][number]): void {
    const items: unknown[] = this.outline[list];
    if (items.push(item) > MOST[list]) throw new RangeError(`A definition may have ${MOST[list]} ${list}`);
  }

  private valid<Value>(node: unknown, schema: z.ZodType<Value>, path: PropertyKey[]): Value | undefined {
    const result = schema.safeParse(isNode(node) ? node.toJS(this.yaml.document) : node);
    for (const issue of result.error?.issues ?? []) {
      const place = [...path, ...issue.path];
      const name = place.filter((key) => typeof key === 'string').join('.');
      if (issue.code === 'unrecognized_keys') {
        for (const key of issue.keys) {
          const hint = didYouMean(key, [...Object.keys(stateOptions.shape), 'channel', 'data', 'during']);
          this.fault(this.lineAt(...place, key), `Unknown key "${key}" in ${name}${hint}`);
        }
      } else {
        const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
        this.fault(this.lineAt(...place), `${name}: ${message}`);
      }
    }
    return result.data;
  }

  private lineOf(node: unknown): number {
    return this.yaml.lineAt(isNode(node) ? node.range?.[0] : 0);
  }

  lineAt: LineFinder = (...path) => {
    let node: unknown = this.yaml.document.contents;
    let place = node;
    for (const key of path) {
      const pair = this.pairs.get(node)?.get(key);
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      place = pair?.key ?? node ?? place;
    }
    return this.lineOf(place);
  };

  private at(line: number, read: (line: number) => void): void {
    try {
      read(line);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      this.fault(line, error.message);
    }
  }

  fault(line: number, message: string): void {
    this.findings.push({ severity: 'error', line: Math.max(line, 1), message: message.slice(0, 1200) });
  }
}

export function readOutline(source: string): Pick<OutlineReader, 'outline' | 'findings' | 'declared' | 'lineAt'> {
  const reader = new OutlineReader();
  try {
    reader.read(source);
  } catch (error) {
    // What is wrong with the file as a whole, such as its syntax or its size.
    reader.fault(error instanceof YamlFault ? error.line : 1, (error as Error).message);
  }
  return reader;
}
