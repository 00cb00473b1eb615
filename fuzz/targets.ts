import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../server/api/body';
import { eventSchema } from '../server/api/event-schema';
import { isRefusal } from '../server/auth/refusal';
import { toBpmn } from '../server/definitions/bpmn';
import { toMermaid } from '../server/definitions/mermaid';
import { parseXml } from '../server/documents/xml/parse';
import { decide } from '../server/engine/decide';
import { loadDefinition } from '../server/engine/parse';
import type { Definition, Snapshot } from '../server/engine/types';
import { readPartners } from '../server/partners/read';
import { behaviourOf, builtInProcesses } from '../server/processes';
import { readReference } from '../server/reference/read';
import { parseOwn } from '../server/runtime/definitions';
import { checkDocument, checkMessage, NOW } from './documents';

export interface Target {
  /** Where its reader's source is: for the dictionary, and for the share that was reached. */
  sources: string[];
  seeds(): string[];
  /** Throws on a finding. */
  check(bytes: Buffer): void;
}

export function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

const textsUnder = (...paths: string[]) => paths.flatMap(filesUnder).map((file) => readFileSync(file, 'latin1'));
const ownSeeds = (pattern: RegExp) => () =>
  textsUnder(...filesUnder('fuzz/seeds').filter((file) => pattern.test(file)));

function samples(pattern: RegExp): string[] {
  const shared = process.env.EDICYCLE_SAMPLES;
  return textsUnder('examples', ...(shared ? [join(shared, 'corpus')] : [])).filter((text) => pattern.test(text));
}

const documents = (folders: string[], seeds: () => string[]): Target => ({
  sources: folders.map((folder) => `server/documents/${folder}`),
  seeds,
  check: checkDocument,
});

const cxml = () => samples(/^\s*<[\s\S]{0,400}<cXML/);
const cii = () => samples(/<\w+:CrossIndustryInvoice/);

function postings(xml: string): string[] {
  const base64 = Buffer.from(xml, 'latin1').toString('base64');
  const escaped = xml.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  return [
    `cxml-urlencoded=${encodeURIComponent(xml)}`,
    `a=1&cxml-base64=${encodeURIComponent(base64)}`,
    `<html><form><input type="hidden" name="cxml-urlencoded" value="${escaped}"></form></html>`,
    `--b\r\nContent-Disposition: form-data; name="cxml-base64"\r\n\r\n${base64}\r\n--b--\r\n`,
    `Content-Type: multipart/related; boundary=b\r\n\r\n--b\r\nContent-Type: text/xml\r\n\r\n${xml}\r\n--b--\r\n`,
  ];
}

/** Nothing in it is compressed, so that a change reaches the parser. */
const pdfOf = (xml: string) => `%PDF-1.7
1 0 obj <</Type /ObjStm /First 4 /Length 78>> stream
2 0 <</Type /Catalog /AF [3 0 R] /Names <</EmbeddedFiles <</Kids [3 0 R]>>>>>>
endstream endobj
3 0 obj <</F (factur-x.xml) /EF <</F 4 0 R>>>> endobj
4 0 obj <</Filter [] /Length 5 0 R>> stream\n${xml}\nendstream endobj
5 0 obj ${xml.length} endobj
%%EOF`;

/** A refusal is the right answer to most inputs, if it is clear. */
function refusing(read: (bytes: Buffer) => unknown) {
  return (bytes: Buffer): void => {
    try {
      read(bytes);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      checkMessage(error.message, bytes);
    }
  };
}

const builtInDefinitions = builtInProcesses.map(({ name, file, behaviour }) =>
  loadDefinition(name, readFileSync(file, 'utf8'), behaviour),
);

const EVENT_DATA = { amount: '1200.50', damage: 0, customer: 'C-1', due: '2027-02-28', lines: [{ price: 2 }, {}] };

function play(definition: Definition, data: unknown): void {
  let snapshot: Snapshot | undefined;
  for (const name of [...new Set(definition.events.values())].filter((event) => !definition.internal.has(event))) {
    const decision = decide(definition, snapshot, { name, at: NOW, data }, NOW);
    if (decision.changed) snapshot = decision.snapshot;
  }
}

function checkSource(source: string, bytes: Buffer): Definition | undefined {
  const { name = 'own' } = builtInDefinitions.find(({ channel }) => source.includes(`channel: ${channel}\n`)) ?? {};
  const { definition, findings } = parseOwn(name, source);
  for (const { message } of findings) checkMessage(message, bytes);
  assert(definition || findings.length > 0, 'A definition was refused without a finding');
  if (definition) play(loadDefinition(name, source, behaviourOf(name)), EVENT_DATA);
  return definition;
}

const withExpression = (expression: string) => `states: [A, B]
remember: {go: {amount: event.amount}}
commands: {tell: {data: {value: ${JSON.stringify(expression)}}}}
transitions: {A -> B: on go do tell()}`;

export const TARGETS: Record<string, Target> = {
  x12: documents(['edi/', 'x12/'], () => samples(/^\W*ISA/)),
  edifact: documents(['edi/', 'edifact/'], () => samples(/^\W*UN[ABH]/)),
  cxml: documents(['cxml/'], cxml),
  form: documents(['cxml/posted', 'cxml/mask', 'cxml/secrets'], () => cxml().slice(0, 3).flatMap(postings)),
  ubl: documents(['ubl/', 'xml/', 'en16931/rules'], () => samples(/xsd:(Invoice|CreditNote)-2/)),
  cii: documents(['cii/', 'xml/', 'en16931/rules'], cii),
  pdf: documents(['pdf/'], () => [...samples(/^%PDF/), pdfOf('<CrossIndustryInvoice/>'), pdfOf(cii()[0] ?? '')]),
  status: documents(['status/'], () => samples(/ApplicationResponse|CrossDomainAcknowledgement/)),
  definitions: {
    sources: ['outline', 'parse', 'notation', 'checks', 'shape', 'warnings'].map((file) => `server/engine/${file}`),
    seeds: () => textsUnder('fuzz/seeds/definition.yaml', ...builtInProcesses.map(({ file }) => file)),
    check(bytes) {
      const definition = checkSource(bytes.toString(), bytes);
      if (!definition) return;
      parseXml(Buffer.from(toBpmn(definition)));
      toMermaid(definition);
    },
  },
  expressions: {
    sources: ['server/engine/expression', 'server/engine/evaluate'],
    seeds: () => ownSeeds(/expressions/)().flatMap((text) => text.split('\n')),
    check: (bytes) => checkSource(withExpression(bytes.toString()), bytes),
  },
  reference: {
    sources: ['server/reference/'],
    seeds: ownSeeds(/(suppliers|items|thresholds)\.csv/),
    check(bytes) {
      for (const kind of ['suppliers', 'items', 'thresholds'] as const)
        refusing(() => readReference(kind, bytes))(bytes);
    },
  },
  partners: { sources: ['server/partners/'], seeds: ownSeeds(/partners/), check: refusing(readPartners) },
  events: {
    sources: ['server/api/event-schema', ...builtInProcesses.map(({ name }) => `server/processes/${name}/reported`)],
    seeds: ownSeeds(/event/),
    check: refusing((bytes) => {
      const { data: event } = eventSchema.safeParse(parseJson(bytes));
      for (const definition of event ? builtInDefinitions : []) play(definition, event?.data);
    }),
  },
};
