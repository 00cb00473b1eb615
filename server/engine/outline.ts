// Reads a definition's YAML into lists whose every item knows its line.
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, Scalar } from 'yaml';
import { z } from 'zod';
import { NotationError, parseArrow, parseTimer, parseTrigger, type WrittenTimer } from './notation';
import type { Transition } from './types';

export interface Finding {
  severity: 'error' | 'warning';
  line: number;
  message: string;
}

export type Placed<Value> = Value & { line: number };

export interface Outline {
  channel?: string;
  states: Placed<{ name: string; error: boolean; final?: boolean; awaits?: string }>[];
  transitions: Placed<Transition>[];
  timers: Placed<{ state?: string; timer: WrittenTimer }>[];
  facts: string[];
  opens?: string[];
  internal?: string[];
  compensation?: Placed<z.infer<typeof compensation>>;
  aliases: Record<string, string[]>;
  channels: Record<string, string>;
}

const MAX_SOURCE_LENGTH = 256 * 1024;
const SECTIONS = [
  'states',
  'errors',
  'transitions',
  'timers',
  'compensation',
  'facts',
  'opens',
  'internal',
  'aliases',
  'channel',
  'channels',
];
const STATE_NAME = /^[\p{L}\p{N}_.-]{1,100}$/u;

const channelName = z.string().regex(/^[\w.-]+$/, 'may hold only letters, digits, dots, dashes and underscores');
const compensation = z.strictObject({ during: z.string(), undo: z.record(z.string(), channelName).optional() });
const stateOptions = z.strictObject({ awaits: z.string().optional(), final: z.stringbool().optional() });

/** YAML would fold bare timer lines into one, and refuse a comment between them: read them as a list. */
const withTimersAsList = (source: string): string =>
  source.replace(/^timers:[ \t]*(?:#.*)?(?:\r?\n(?:[ \t#].*)?)*/m, (section) =>
    section.replace(/^[ \t]+(?=[^\s#[-])/gm, '- '),
  );

class OutlineReader {
  readonly findings: Finding[] = [];
  readonly outline: Outline = { states: [], transitions: [], timers: [], facts: [], aliases: {}, channels: {} };
  private readonly lines = new LineCounter();

  read(source: string): void {
    // The failsafe schema keeps every scalar as text, so that a state may be called 007 or null.
    const document = parseDocument(withTimersAsList(source), {
      lineCounter: this.lines,
      prettyErrors: false,
      schema: 'failsafe',
    });
    for (const error of document.errors) this.fault(this.lines.linePos(error.pos[0]).line, error.message);
    if (this.findings.length > 0) return;
    if (!isMap(document.contents)) {
      this.fault(1, 'A definition needs the sections "states" and "transitions"');
      return;
    }
    for (const { key, value } of document.contents.items) {
      if (!isScalar(value) || value.value !== '')
        this.at(this.lineOf(key), (line) => this.section(String(key), value, line));
    }
    this.outline.states.sort((a, b) => Number(a.error) - Number(b.error));
  }

  private section(name: string, node: unknown, line: number): void {
    const { outline } = this;
    if (name === 'states' || name === 'errors') this.states(node, name === 'errors');
    else if (name === 'transitions') this.transitions(node);
    else if (name === 'timers') this.timers(node);
    else if (name === 'compensation') outline.compensation = { ...plain(node, compensation, name), line };
    else if (name === 'facts' || name === 'opens' || name === 'internal')
      outline[name] = plain(node, z.array(z.string()), name);
    else if (name === 'aliases') outline.aliases = plain(node, z.record(z.string(), z.array(z.string())), name);
    else if (name === 'channel') outline.channel = plain(node, channelName, name);
    else if (name === 'channels') outline.channels = plain(node, z.record(z.string(), channelName), name);
    else throw new NotationError(`Unknown section "${name}": the sections are ${SECTIONS.join(', ')}`);
  }

  private states(node: unknown, error: boolean): void {
    if (!isSeq(node)) throw new NotationError('States are a list, one "- NAME" a line');
    for (const item of node.items) {
      this.at(this.lineOf(item), (line) => {
        const pair = isMap(item) && item.items.length === 1 ? item.items[0] : undefined;
        const name = String(pair ? pair.key : item);
        if (!STATE_NAME.test(name)) throw new NotationError(`"${name}" is no state name: use one word`);
        this.outline.states.push({ name, error, line, ...(pair && plain(pair.value, stateOptions, name)) });
      });
    }
  }

  private transitions(node: unknown): void {
    if (!isMap(node)) throw new NotationError('Transitions are written "FROM -> TO: on EVENT", one a line');
    for (const { key, value } of node.items) {
      this.at(this.lineOf(key), (line) => {
        const { sources, to } = parseArrow(String(key));
        for (const phrase of isSeq(value) ? value.items : [value]) {
          const trigger = parseTrigger(String(phrase));
          for (const from of sources.length > 0 ? sources : [undefined]) {
            this.outline.transitions.push({ from, to, ...trigger, line });
          }
        }
      });
    }
  }

  private timers(node: unknown): void {
    for (const item of isSeq(node) ? node.items : [node]) {
      const first = this.lineOf(item) + (isScalar(item) && item.type === Scalar.BLOCK_LITERAL ? 1 : 0);
      for (const [index, text] of String(item).split('\n').entries()) {
        const phrase = text.replace(/#.*/, '').trim();
        if (phrase) this.at(first + index, (line) => this.outline.timers.push({ ...parseTimer(phrase), line }));
      }
    }
  }

  private lineOf(node: unknown): number {
    return this.lines.linePos((isNode(node) && node.range?.[0]) || 0).line;
  }

  private at(line: number, read: (line: number) => void): void {
    try {
      read(line);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      this.fault(line, error.message);
    }
  }

  fault(line: number, message: string): void {
    this.findings.push({ severity: 'error', line, message });
  }
}

function plain<Value>(node: unknown, schema: z.ZodType<Value>, name: string): Value {
  const result = schema.safeParse(isNode(node) ? node.toJSON() : node);
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `${[name, ...issue.path].join('.')}: ${issue.message}`);
  throw new NotationError(faults.join('; '));
}

export function readOutline(source: string): { outline: Outline; findings: Finding[] } {
  const reader = new OutlineReader();
  if (source.length > MAX_SOURCE_LENGTH) reader.fault(1, `A definition may hold ${MAX_SOURCE_LENGTH} characters`);
  else reader.read(source);
  return { outline: reader.outline, findings: reader.findings };
}
