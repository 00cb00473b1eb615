// Reads a definition's YAML into lists whose every item knows its line.
import { Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, Scalar, visit } from 'yaml';
import type { z } from 'zod';
import { type Expression, NotationError, parseExpression, parseValue } from './expression';
import { parseArrow, parseTimer, parseTrigger, type WrittenTimer } from './notation';
import { SECTIONS, type Sections, stateOptions } from './schema';
import { didYouMean } from './suggest';
import type { Transition } from './types';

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
const STATE_NAME = /^[\p{L}\p{N}_.-]{1,100}$/u;

/** As editors and web pages leave it: a byte order mark, other line ends, hard spaces, a code fence. */
const tidied = (source: string): string =>
  source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/^```\w* *$/gm, '');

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
  private readonly lines = new LineCounter();
  private document: Document = new Document();

  read(source: string): void {
    if (source.length > MAX_SOURCE_LENGTH) throw new NotationError(TOO_LARGE);
    if (source.includes('\0')) throw new NotationError('This file is not in UTF-8: save it again with that encoding');
    // The failsafe schema keeps every scalar as text, so that a state may be called 007 or null.
    const options = { lineCounter: this.lines, prettyErrors: false, schema: 'failsafe', uniqueKeys: false } as const;
    const text = withTimersAsList(tidied(source));
    const document = parseDocument(text, options);
    this.document = document;
    const tabbed = document.errors.length > 0 ? text.search(/^ *\t\s*[^\s#]/m) : -1;
    if (tabbed >= 0) this.fault(this.lines.linePos(tabbed).line, 'Tabs cannot indent YAML: use spaces');
    for (const { pos, code, message } of tabbed < 0 ? document.errors : []) {
      const cause = code === 'MULTIPLE_DOCS' ? 'A file holds one definition: remove this "---"' : message;
      this.fault(this.lines.linePos(pos[0]).line, cause);
    }
    if (this.findings.length > 0) return;
    if (!isMap(document.contents))
      throw new NotationError('A definition needs the sections "states" and "transitions"');
    this.inspect();
    if (this.findings.length > 0) return;
    let declared = true;
    for (const { key, value } of document.contents.items) {
      const [line, faults] = [this.lineOf(key), this.findings.length];
      if (!isScalar(value) || value.value !== '') this.at(line, () => this.section(String(key), this.real(value)));
      declared &&= this.findings.length === faults || ['transitions', 'timers'].includes(String(key));
    }
    this.declared = declared;
    this.outline.states.sort((a, b) => Number(a.error) - Number(b.error));
  }

  /** Only an arrow may be written twice, as each has its own trigger. */
  private inspect(): void {
    const transitions = this.document.get('transitions');
    visit(this.document, {
      Map: (_, map) => {
        const seen = new Set<string>();
        for (const { key } of map === transitions ? [] : map.items) {
          if (seen.has(String(key))) this.fault(this.lineOf(key), `"${key}" is given twice`);
          seen.add(String(key));
        }
      },
      Scalar: (_, scalar) => {
        if (String(scalar.value).includes('\uFFFD'))
          this.fault(this.lineOf(scalar), 'This line is not in UTF-8: save the file again with that encoding');
      },
    });
    // Refuses aliases that multiply, before any is followed.
    this.document.toJS();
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
        const name = String(pair ? pair.key : this.real(item));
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
        const triggers = this.real(value);
        for (const phrase of isSeq(triggers) ? triggers.items : [triggers]) {
          const line = this.lineOf(isSeq(value) ? phrase : key);
          this.at(line, () => {
            const trigger = parseTrigger(String(this.real(phrase)));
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
      for (const [index, text] of String(this.real(item)).split('\n').entries()) {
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
    const result = schema.safeParse(isNode(node) ? node.toJS(this.document) : node);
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

  private real(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }

  private lineOf(node: unknown): number {
    return this.lines.linePos((isNode(node) && node.range?.[0]) || 0).line;
  }

  lineAt: LineFinder = (...path) => {
    let node: unknown = this.document.contents;
    let place = node;
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((each) => String(each.key) === key) : undefined;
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
    // What is wrong with the file as a whole, such as its size or its aliases.
    reader.fault(1, (error as Error).message);
  }
  return reader;
}
