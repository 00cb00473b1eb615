import type { Level, Opening } from './dialect';
import { type Problems, quote } from './problems';
import type { Segment } from './segment';

export interface Expected {
  control?: string;
  count: number;
  code: 'segment-count' | 'message-count' | 'group-count';
}

const withoutZeros = (value: string): string => value.replace(/^0+(?=\d+$)/, '');

export function reportMissingTrailer({ name, trailer }: Level, problems: Problems): void {
  problems.report('missing-trailer', `The ${name} has no complete ${trailer} segment: it is cut short.`, {
    segment: trailer,
  });
}

/** Every trailer of both standards is a count and then its header's control number. `end` is where its text ends. */
export function checkTrailer(
  { tokenizer, dialect }: Opening,
  level: Level,
  trailer: Segment,
  end: number | undefined,
  { control = '', count, code }: Expected,
  problems: Problems,
): void {
  const stated = trailer.at(1);
  const repeated = trailer.at(2) ?? '';
  if (end === tokenizer.bytes.length) {
    if (repeated.length < control.length && control.startsWith(repeated)) {
      reportMissingTrailer(level, problems);
      return;
    }
    if (tokenizer.syntax.segment !== '\n') {
      problems.report('missing-terminator', 'The last segment has no terminator.', trailer.place());
    }
  }
  if (stated !== String(count) && withoutZeros(stated ?? '') !== String(count)) {
    const counted = code === 'segment-count' ? 'segment' : code === 'group-count' ? 'group' : dialect.message.name;
    const message = `${trailer.tag} gives ${quote(stated)} as the number of ${counted}s, but the ${level.name} has ${count}.`;
    problems.report(code, message, trailer.place(1));
  }
  // A message's control number is text; those of groups and interchanges are numbers.
  if (repeated !== control && (level === dialect.message || withoutZeros(repeated) !== withoutZeros(control))) {
    const message = `${trailer.tag} gives the control number ${quote(repeated)}, but ${level.header} gives ${quote(control)}.`;
    problems.report('control-mismatch', message, trailer.place(2));
  }
}
