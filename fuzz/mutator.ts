// Inputs are Latin-1 text here, one character a byte.

const WORD = /[\w.-]+/g;
const PIECE = /<([\w:]+)[^<>]*>(?:[^<>]*<\/\1>)?|[^\n~'<]+[\n~']?|[\w:]+="[^"]*"/g;
const VALUES = [
  ...['', '0', '-0', '-1', '0.000', '.', '-', '1e999', '1,5', '0.0000001', '9'.repeat(39), '9'.repeat(400), 'NaN'],
  ...['00000000', '99991231', '20270230', '0000-01-01', '9999-12-31T23:59:60-24:00', '2400', 'x'.repeat(300)],
  ...['__proto__', 'constructor', 'toString', 'null', 'true', '\0', '\xff', '\xc3\xa9', '\xf0\x9f\x93\xa6', '&#0;'],
  ...' \t\r\n"\'<>&*~+:?,;|^%=#[]{}()\\/',
];

export class Mutator {
  constructor(
    private state: number,
    /** The inputs that have reached something new. */
    private readonly corpus: string[],
    /** The codes and names that the reader's source spells out. */
    private readonly dictionary: string[],
  ) {}

  next(): string {
    let text = this.pick(this.corpus);
    for (let left = 1 + this.below(3); left > 0; left--) text = this.pick(this.changes)(text);
    return text;
  }

  /** With one short stretch said over and over, which shows up work that grows faster than the input. */
  pump(): (bytes: number) => string {
    const text = this.next();
    const [start, end] = this.below(2) ? this.place(text, this.pick([WORD, PIECE, /\W/g])) : this.stretch(text);
    const unit = (this.below(4) ? text.slice(start, end) : this.pick(VALUES)) || ' ';
    const rest = this.below(4) ? text.slice(start) : '';
    return (bytes) => text.slice(0, start) + unit.repeat(bytes / unit.length) + rest;
  }

  private readonly changes: ((text: string) => string)[] = [
    (text) => this.put(text, this.stretch(text), ''),
    (text) => this.put(text, this.stretch(text), String.fromCharCode(this.below(256))),
    (text) => this.put(text, this.gap(text, /\W/g), this.value()),
    (text) => this.put(text, this.place(text, WORD), this.value()),
    (text) => this.put(text, this.place(text, WORD), this.borrowed(WORD)),
    (text) => this.put(text, this.place(text, /(?<=>)[^<>\n]+(?=<)|(?<=")[^"\s]*(?=")|\d[\d.]*/g), this.value()),
    (text) => this.put(text, this.place(text, PIECE), ''),
    (text) => this.put(text, this.gap(text, PIECE), this.borrowed(PIECE)),
    (text) => this.put(text, this.gap(text, PIECE), this.invented(text)),
    (text) => this.put(text, this.place(text, /<([\w:]+)[^<>]*>[\s\S]{0,2000}?<\/\1>|.+\n/g), this.pick(['', '$&$&'])),
    (text) => text.slice(0, this.gap(text, PIECE)[0]) + this.tail(this.pick(this.corpus)),
  ];

  /** An element or a segment made of the dictionary's words. */
  private invented(text: string): string {
    const name = this.pick(this.dictionary);
    if (text.startsWith('<'))
      return name.split('/').reduceRight((inner, step) => `<${step}>${inner}</${step}>`, this.value());
    const values = Array.from({ length: this.below(8) }, () => (this.below(3) ? this.value() : this.borrowed(WORD)));
    if (text.includes('UNH')) return `${name}+${values.map((each) => each + this.pick(['+', ':'])).join('')}'`;
    return text.includes('ST*') ? `${[name, ...values].join('*')}~` : ` ${name} `;
  }

  private value(): string {
    return this.pick(this.below(2) ? VALUES : this.dictionary);
  }

  private borrowed(pattern: RegExp): string {
    const other = this.pick(this.corpus);
    return other.slice(...this.place(other, pattern));
  }

  private tail(text: string): string {
    return text.slice(this.gap(text, PIECE)[0]);
  }

  /** `$&` stands for what was there. */
  private put(text: string, [start, end]: [number, number], piece: string): string {
    return text.slice(0, start) + piece.replaceAll('$&', () => text.slice(start, end)) + text.slice(end);
  }

  private stretch(text: string): [number, number] {
    const start = this.below(text.length);
    return [start, start + 1 + this.below(6)];
  }

  /** The second match after a random point, since that point may cut the first. */
  private place(text: string, pattern: RegExp): [number, number] {
    pattern.lastIndex = this.below(text.length);
    const match = pattern.exec(text) && pattern.exec(text);
    return match ? [match.index, match.index + match[0].length] : this.stretch(text);
  }

  private gap(text: string, pattern: RegExp): [number, number] {
    const [start] = this.place(text, pattern);
    return [start, start];
  }

  private pick<Item>(items: Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  private below(bound: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }
}
