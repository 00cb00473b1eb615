// YAML as people save it, within limits. Definitions, partners and settings are all read here.
import {
  Composer,
  type Document,
  isAlias,
  isScalar,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type SchemaOptions,
  visit,
} from 'yaml';

const DEEPEST = 50;
/** Each takes some 200 bytes of memory until the file has been read. */
const MOST_TOKENS = 1_500_000;
const CHARACTERS_A_VALUE = 20;
const NOT_UTF8 = 'is not in UTF-8: save the file again with that encoding';
const TOO_DEEP = `YAML may be nested ${DEEPEST} levels deep`;

export class YamlFault extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Yaml {
  document: Document;
  lineAt(offset?: number): number;
}

/** As editors and web pages leave it: a byte order mark, other line ends, hard spaces, a code fence. */
export const tidied = (source: string): string =>
  source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/^```\w* *$/gm, '');

export function hasFewTokens(text: string): boolean {
  let count = 0;
  for (const _ of new Lexer().lex(text)) if (++count > MOST_TOKENS) return false;
  return true;
}

/** The library's own `parseDocument` can be stopped by no limit. */
function* tokensOf(text: string, lines: LineCounter) {
  const parser = new Parser(lines.addNewLine);
  const fault = (message: string) => new YamlFault(lines.lineStarts.length, message);
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > MOST_TOKENS)
      throw fault(`YAML may hold ${MOST_TOKENS.toLocaleString('en')} tokens (values, signs and spaces)`);
    yield* parser.next(lexeme);
    // The stack also holds the document, and the scalar being read.
    if (parser.stack.length > DEEPEST + 2) throw fault(TOO_DEEP);
  }
  yield* parser.end();
}

/** Reads tidied text. Repeated keys are only refused on request, as the library's check takes quadratic time. */
export function readYaml(text: string, options: SchemaOptions & { uniqueKeys?: true }): Yaml {
  if (text.includes('\0')) throw new YamlFault(1, `This text ${NOT_UTF8}`);
  const lines = new LineCounter();
  const lineAt = (offset = 0) => lines.linePos(offset).line;
  let fault: YamlFault | undefined;
  function faultAt(offset: number | undefined, message: string): YamlFault {
    const tabbed = text.search(/^ *\t[ \t]*[^\s#]/m);
    fault ??=
      tabbed < 0
        ? new YamlFault(lineAt(offset), message)
        : new YamlFault(text.slice(0, tabbed).replace(/[^\n]+/g, '').length + 1, 'Tabs cannot indent YAML: use spaces');
    return fault;
  }

  const composer = new Composer({ uniqueKeys: false, logLevel: 'error', ...options });
  // Left alone, it would go on, and keep an error for each of a million stray commas.
  Object.assign(composer, {
    onError(place: number | number[] | { offset: number }, _code: string, message: string, warning?: boolean) {
      if (warning) return;
      throw faultAt(typeof place === 'number' ? place : 'offset' in place ? place.offset : place[0], message);
    },
  });
  const [document, second] = composer.compose(tokensOf(text, lines), true, text.length);
  if (!document) throw new YamlFault(1, 'The file is empty');
  for (const { pos, message } of document.errors) throw faultAt(pos[0], message);
  if (second) throw new YamlFault(lineAt(second.range[0]), 'A second document begins here: remove this "---"');
  visit(document, {
    Scalar(_, { value, range }) {
      if (String(value).includes('\uFFFD')) throw new YamlFault(lineAt(range?.[0]), `This line ${NOT_UTF8}`);
    },
  });
  return { document, lineAt };
}

/**
 * Puts what each alias stands for in its place. The library would search the whole file for each, and refuse the
 * hundredth use of one anchor.
 */
export function expandAliases({ document, lineAt }: Yaml, mostValues: number): void {
  const anchors = new Map<string, Node>();
  let [values, characters, furthest] = [0, 0, -1];
  visit(document, {
    Node(_, node, path) {
      const offset = node.range?.[0] ?? 0;
      const repeated = offset < furthest;
      furthest = Math.max(furthest, offset);
      const fault = (message: string) => new YamlFault(lineAt(furthest), message);
      // The path holds a pair under each map.
      if (path.length > 2 * DEEPEST + 1) throw fault(TOO_DEEP);
      if (isScalar(node)) characters += node.source?.length ?? 0;
      if (++values > mostValues || characters > mostValues * CHARACTERS_A_VALUE) {
        const [many, long] = [mostValues, mostValues * CHARACTERS_A_VALUE].map((most) => most.toLocaleString('en'));
        throw fault(`With all that its aliases repeat, the file may hold ${many} values and ${long} characters`);
      }
      if (!isAlias(node)) {
        if (node.anchor && !repeated) anchors.set(node.anchor, node);
        return;
      }
      const original = anchors.get(node.source);
      if (!original)
        throw fault(`No anchor &${node.source.slice(0, 100)} comes before this alias. If it is text, put it in quotes`);
      return original;
    },
  });
}
