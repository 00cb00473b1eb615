/** A code list, written as meanings and the space-separated codes that have them. */
export function codeList<Meaning extends string>(
  codes: Partial<Record<Meaning, string>>,
): ReadonlyMap<string, Meaning> {
  const meanings = Object.keys(codes) as Meaning[];
  return new Map(
    meanings.flatMap((meaning) => (codes[meaning] ?? '').split(' ').map((code) => [code, meaning] as const)),
  );
}

/** A look-up that remembers its last answer, since a document's lines mostly repeat their codes. */
export function repeating<Meaning>(lookUp: (code: string) => Meaning): (code: string) => Meaning {
  let lastCode = '';
  let lastMeaning = lookUp('');
  return (code) => {
    if (code !== lastCode) {
      lastMeaning = lookUp(code);
      lastCode = code;
    }
    return lastMeaning;
  };
}

/** A code in plain words, with the code itself for looking it up in a partner's guide. */
export function explain(words: Record<string, string>, code: string): string {
  return Object.hasOwn(words, code) ? `${words[code]} (code ${code})` : `Code ${code}`;
}

export const present = <Value>(values: (Value | undefined)[]): Value[] => values.filter((value) => value !== undefined);

/** The values that are present, each once, in order of appearance. */
export function distinct(values: (string | undefined)[]): string[] {
  const found = present(values);
  return found.length < 2 ? found : [...new Set(found)];
}

/** The parts that are present, as one phrase. */
export function phrase(separator: string, ...parts: (string | undefined)[]): string | undefined {
  let joined: string | undefined;
  for (const part of parts) if (part) joined = joined ? joined + separator + part : part;
  return joined;
}

const PLACEHOLDER =
  /^(?:n\.?\/?a\.?|none|null|nil|unknown|not ?(?:applicable|available|provided)|no ?po|tb[ad]|[-.?]+|0+)$/i;

const STARTS_PLACEHOLDER = Array.from({ length: 128 }, (_, code) => /[nut0.?-]/i.test(String.fromCharCode(code)));

export const isPlaceholder = (value: string): boolean =>
  STARTS_PLACEHOLDER[value.charCodeAt(0)] === true && PLACEHOLDER.test(value);
