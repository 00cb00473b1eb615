import { distance } from 'fastest-levenshtein';

/** The known name that `name` is most likely a misspelling of. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.min(3, Math.ceil(name.length / 2)) + 1;
  for (const candidate of known) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < name.length) [best, least] = [candidate, edits];
  }
  return best;
}

/** The end of a message, or nothing where no known name is near. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const meant = nearest(name, known);
  return meant === undefined ? '' : `. Did you mean ${meant}?`;
}
