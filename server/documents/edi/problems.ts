import type { Problem } from '../model';
import { MAX_PROBLEMS } from './limits';

/** Every code with its severity. Acknowledgment writers and users' scripts rely on these names. */
const SEVERITIES = {
  'unknown-format': 'error',
  'unreadable-header': 'error',
  'missing-header': 'error',
  'missing-trailer': 'error',
  'stray-segment': 'error',
  'segment-count': 'error',
  'message-count': 'error',
  'group-count': 'error',
  'invalid-segment': 'error',
  'missing-segment': 'error',
  'missing-element': 'error',
  'invalid-number': 'error',
  'ambiguous-number': 'error',
  'unknown-parent': 'error',
  'key-too-long': 'error',
  'limit-exceeded': 'error',
  'too-many-errors': 'error',
  'too-many-warnings': 'warning',
  'isa-length': 'warning',
  'no-envelope': 'warning',
  'no-group': 'warning',
  'empty-interchange': 'warning',
  'blank-party': 'warning',
  'control-mismatch': 'warning',
  'missing-terminator': 'warning',
  'text-outside': 'warning',
  'character-set': 'warning',
  'invalid-date': 'warning',
  'number-format': 'warning',
  'unknown-code': 'warning',
  'missing-value': 'warning',
  'line-count': 'warning',
  'total-mismatch': 'warning',
  'assumed-quantity': 'warning',
} as const satisfies Record<string, Problem['severity']>;

export type ProblemCode = keyof typeof SEVERITIES;
export type Place = NonNullable<Problem['place']>;

/** A bounded list of findings. An error past the bound still shows as an error. */
export class Problems {
  readonly list: Problem[] = [];

  /** `within` names the set, message, group or interchange, so that a finding can be found in a long file. */
  constructor(public within = '') {}

  report(code: ProblemCode, message: string, at: Place | string): void {
    const severity = SEVERITIES[code];
    if (typeof at === 'string') this.add({ severity, code, message, where: at });
    else this.add({ severity, code, message, where: this.describe(at), place: at });
  }

  add(problem: Problem): void {
    if (this.list.length < MAX_PROBLEMS) {
      // One value can be read for several purposes.
      const { code, where, message } = problem;
      if (!this.list.some((each) => each.code === code && each.where === where && each.message === message))
        this.list.push(problem);
    } else if (this.list[MAX_PROBLEMS]?.severity !== 'error') {
      const { severity, where } = problem;
      const message = `More than ${MAX_PROBLEMS} problems were found; the rest are not listed.`;
      this.list[MAX_PROBLEMS] = { severity, code: `too-many-${severity}s`, message, where };
    }
  }

  /** Makes errors of a segment's warnings with this code, where the document cannot do without the value. */
  harden(code: ProblemCode, { position }: Place): void {
    for (const problem of this.list) {
      if (problem.code === code && problem.place?.position === position) problem.severity = 'error';
    }
  }

  private describe({ segment, position, element, component }: Place): string {
    const parts = [position ? `segment ${position} (${segment})` : `segment ${segment}`];
    if (element) parts.push(`element ${element}`);
    if (component) parts.push(`component ${component}`);
    if (this.within) parts.push(`in ${this.within}`);
    return parts.join(', ');
  }
}

/** A value for a message. Only its first word is shown: a lost terminator can run a secret into it. */
export function quote(value: string | undefined): string {
  if (value === undefined) return 'nothing';
  const shown = /^[\p{L}\p{N} .,/_$€£%()-]{0,24}/u.exec(value)?.[0] ?? '';
  return `"${shown}${shown.length < value.length ? '…' : ''}"`;
}
