import { FOREIGN } from './namespaces';
import { interned, remembered } from './remembered';

/** Twice the longest in a real invoice. */
const LONGEST_PATH = 500;

const NO_CHILDREN: readonly XmlElement[] = [];

const stepsOf = remembered((path) => path.split('/').map(interned));

/** A value that is part of an element, such as an attribute. Its place is only put into words when asked for. */
export class XmlValue {
  constructor(
    readonly text: string,
    private readonly owner: XmlElement,
    private readonly step = '',
  ) {}

  get where(): string {
    return `${this.owner.path}${this.step}, line ${this.owner.line}`;
  }
}

export class XmlElement {
  children: readonly XmlElement[] = NO_CHILDREN;
  /** Without the white space around it. */
  text = '';
  /** `[2]` for the second of several siblings of one name. */
  private position: string | undefined;

  constructor(
    /** With the usual prefix of its namespace, whatever the file calls it: see `namerFor`. */
    readonly name: string,
    readonly localName: string,
    readonly namespace: string,
    /** Those in no namespace. */
    readonly attributes: ReadonlyMap<string, string> | undefined,
    readonly line: number,
    readonly parent: XmlElement | undefined,
  ) {}

  /** The first element at a path such as `cac:Price/cbc:PriceAmount`. */
  find(path: string): XmlElement | undefined {
    return this.first(stepsOf(path), 0);
  }

  findAll(path: string): XmlElement[] {
    const found: XmlElement[] = [];
    this.collect(stepsOf(path), 0, found);
    return found;
  }

  /** Every element below this one, in file order, but for extensions in other namespaces. */
  descendants(found: XmlElement[] = []): XmlElement[] {
    for (const child of this.children) {
      if (child.name === FOREIGN) continue;
      found.push(child);
      child.descendants(found);
    }
    return found;
  }

  attribute(name: string): XmlValue | undefined {
    const text = this.attributes?.get(name);
    return text === undefined ? undefined : new XmlValue(text, this, `/@${name}`);
  }

  get path(): string {
    if (!this.parent) return `/${this.localName}`;
    if (this.position === undefined) this.parent.numberChildren();
    const above = this.parent.path;
    return `${above.length > LONGEST_PATH ? '…' : above}/${this.localName}${this.position}`;
  }

  get where(): string {
    return `${this.path}, line ${this.line}`;
  }

  private first(steps: string[], depth: number): XmlElement | undefined {
    if (depth === steps.length) return this;
    for (const child of this.children) {
      const found = child.name === steps[depth] && child.first(steps, depth + 1);
      if (found) return found;
    }
    return undefined;
  }

  private collect(steps: string[], depth: number, found: XmlElement[]): void {
    if (depth === steps.length) {
      found.push(this);
      return;
    }
    for (const child of this.children) {
      if (child.name === steps[depth]) child.collect(steps, depth + 1, found);
    }
  }

  /** All at once, so that a finding on each of many lines stays linear. */
  private numberChildren(): void {
    const nameOf = ({ name, localName }: XmlElement) => (name === FOREIGN ? localName : name);
    const counts = new Map<string, number>();
    for (const child of this.children) {
      const count = (counts.get(nameOf(child)) ?? 0) + 1;
      counts.set(nameOf(child), count);
      child.position = `[${count}]`;
    }
    for (const child of this.children) {
      if (counts.get(nameOf(child)) === 1) child.position = '';
    }
  }
}

/** The value of an `xs:boolean`. */
export function booleanOf(element: XmlElement | undefined): boolean | undefined {
  if (element?.text === 'true' || element?.text === '1') return true;
  if (element?.text === 'false' || element?.text === '0') return false;
  return undefined;
}
