import { isNode, isScalar, visit } from 'yaml';
import { Refusal } from '../auth/refusal';
import { expandAliases, readYaml, tidied, type Yaml, YamlFault } from '../engine/yaml';
import { readTable, textOf } from '../reference/csv';
import { type Fault, refusalOf } from '../reference/faults';
import { COLUMNS } from './columns';
import { PARTNER_LIMITS, type Placed, partnerSchema } from './schema';

interface Reading {
  entries: { value: unknown; lineOf: Placed['lineOf'] }[];
  faults: Fault[];
  ignoredColumns: string[];
}

const MOST_VALUES = 1_000_000;

/** JSON is YAML too. Anything else is taken for CSV. */
const isYaml = (text: string): boolean =>
  /^\s*[[{]/.test(text) ||
  /^[ \t-]*["']?(identifier["']? *:|partners["']? *: *([[#]|$))|^- +(\{ *["']?)?\w+["']?:/im.test(text);

function fromCsv(text: string): Reading {
  const headers = Object.fromEntries(Object.entries(COLUMNS).map(([path, names]) => [path, [...names, path]]));
  const { rows, ...rest } = readTable(text, { headers, required: ['identifier'], mostRows: PARTNER_LIMITS.partners });
  const entries = rows.map(({ line, values }) => {
    const value: Record<string, string | object> = {};
    for (const [path, cell] of Object.entries(values)) {
      const [name = '', part] = path.split('.');
      value[name] = part ? Object.assign({}, value[name], { [part]: cell }) : cell;
    }
    return { value, lineOf: () => line };
  });
  return { entries, ...rest };
}

function yamlOf(text: string): Yaml {
  try {
    const yaml = readYaml(tidied(text), { merge: true });
    expandAliases(yaml, MOST_VALUES);
    return yaml;
  } catch (error) {
    throw error instanceof YamlFault ? refusalOf([{ line: error.line, message: error.message }]) : error;
  }
}

function fromYaml(text: string): Reading {
  const { document, lineAt } = yamlOf(text);
  const faults: Fault[] = [];
  let top: unknown;
  try {
    visit(document, {
      // 00123 stays 00123.
      Scalar(_, scalar) {
        if (typeof scalar.value === 'number') scalar.value = scalar.source;
      },
      Map(_, { items }) {
        const seen = new Set<unknown>();
        for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
          if (seen.has(value))
            faults.push({ line: lineAt(range?.[0]), field: String(value), message: 'is given twice' });
          seen.add(value);
        }
      },
    });
    top = document.toJS();
  } catch (error) {
    throw new Refusal(400, `The file cannot be read: ${(error as Error).message}.`);
  }

  const wrapped = top instanceof Object && 'partners' in top ? { list: top.partners } : undefined;
  const list = wrapped ? (wrapped.list ?? []) : top;
  const placeOf = (path: PropertyKey[]): number => {
    const node = document.getIn(path, true);
    return isNode(node) || path.length === 0 ? lineAt(isNode(node) ? node.range?.[0] : 0) : placeOf(path.slice(0, -1));
  };
  const entries = (Array.isArray(list) ? list : [list]).map((value, index) => ({
    value,
    lineOf: (path: PropertyKey[]) =>
      placeOf([...(wrapped ? ['partners'] : []), ...(Array.isArray(list) ? [index] : []), ...path]),
  }));
  return { entries, faults, ignoredColumns: [] };
}

/** One partner or many, in YAML, JSON or CSV. */
export function readPartners(bytes: Buffer): { changes: Placed[]; ignoredColumns: string[] } {
  const text = textOf(bytes);
  const { entries, faults, ignoredColumns } = isYaml(text) ? fromYaml(text) : fromCsv(text);
  if (entries.length > PARTNER_LIMITS.partners)
    throw new Refusal(
      413,
      `The file has more than the limit of ${PARTNER_LIMITS.partners.toLocaleString('en')} partners.`,
    );
  const changes: Placed[] = [];
  for (const { value, lineOf } of entries) {
    const { data: change, error } = partnerSchema.safeParse(value);
    if (change) changes.push({ change, lineOf });
    const fault = (path: PropertyKey[], message: string) =>
      faults.push({ line: lineOf(path), field: path.join('.').slice(0, 100), message });
    for (const issue of error?.issues ?? []) {
      if (issue.code !== 'unrecognized_keys') fault(issue.path, issue.message);
      else for (const key of issue.keys.slice(0, 10)) fault([...issue.path, key], 'is not known here');
    }
  }
  if (faults.length > 0) throw refusalOf(faults);
  if (changes.length === 0) throw new Refusal(400, 'The file has no partners.');
  return { changes, ignoredColumns };
}
