import type { Report } from '../en16931/findings';
import type { Place } from '../en16931/invoice';
import type { XmlElement } from './element';
import { remembered } from './remembered';

export type Check = (element: XmlElement, report: Report) => void;

/** Checks by the element that they apply to: its qualified name, or `*` and the end of its name. */
type CheckTable = Record<string, Check[]>;

const inWords = (path: string) => path.replace(/\w+:/g, '');

export function atMost(rule: string, limit: number, what: string, select: (element: XmlElement) => Place[]): Check {
  return (element, report) => {
    const found = select(element);
    const extra = found[limit];
    if (extra) report(rule, extra, `${what} appears ${found.length} times; the limit is ${limit}.`);
  };
}

export const once = (rule: string, path: string): Check =>
  atMost(rule, 1, inWords(path), (element) => element.findAll(path));

export function exactlyOnce(rule: string, path: string): Check {
  return (element, report) => {
    const count = element.findAll(path).length;
    if (count !== 1) report(rule, element, `${inWords(path)} must appear once, and appears ${count} times.`);
  };
}

/** A path that starts with `@` names an attribute. */
const lookUp = (element: XmlElement, path: string) =>
  path.startsWith('@') ? element.attribute(path.slice(1)) : element.find(path);

export function required(rule: string, path: string): Check {
  return (element, report) => {
    if (!lookUp(element, path)) report(rule, element, `${element.localName} lacks ${inWords(path)}.`);
  };
}

export function forbidden(rule: string, path: string, context = ''): Check {
  return (element, report) => {
    const found = lookUp(element, path);
    if (found) report(rule, found, `EN 16931 allows no ${inWords(path)} in ${element.localName}${context}.`);
  };
}

export function oneValue(rule: string, path: string): Check {
  return (element, report) => {
    const [first, ...others] = element.findAll(path);
    const other = others.find(({ text }) => text !== first?.text);
    if (other) report(rule, other, `${inWords(path)} must be the same throughout, and differs from the first one.`);
  };
}

export function when(applies: (element: XmlElement) => unknown, ...checks: Check[]): Check {
  return (element, report) => {
    if (applies(element)) for (const check of checks) check(element, report);
  };
}

/** One check that applies a table to an element and all below it. */
export function everywhere(table: CheckTable): Check {
  const byName = new Map(Object.entries(table));
  const byEnding = [...byName]
    .filter(([name]) => name.startsWith('*'))
    .map(([name, checks]) => ({ ending: name.slice(1), checks }));
  const checksFor = remembered((name) => [
    ...(byName.get(name) ?? []),
    ...byEnding.flatMap(({ ending, checks }) => (name.endsWith(ending) ? checks : [])),
  ]);
  return (root, report) => {
    for (const element of root.descendants([root])) {
      for (const check of checksFor(element.name)) check(element, report);
    }
  };
}
