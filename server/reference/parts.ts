import { Refusal } from '../auth/refusal';

/** Of an export that is cut to fit the limits of an import. Where there are several, `part` must say which, from 1. */
export function choosePart<Part>(parts: Part[], part?: number): Part {
  const { length } = parts;
  if (part === undefined && length > 1) {
    const message = `This is more than one import may hold, so it comes in ${length} files. Ask for each, from part=1 (or --part 1) to ${length}.`;
    throw new Refusal(409, message, { parts: length });
  }
  const chosen = parts[(part ?? 1) - 1];
  if (chosen === undefined) throw new Refusal(404, `This export has no such part: its last is ${length}.`);
  return chosen;
}
