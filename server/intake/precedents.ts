import type { BusinessDocument } from '../documents/model';
import { isFaulty, MOST_LISTED } from '../documents/writing/faults';
import type { Precedent } from '../documents/writing/types';

const NO_PROBLEMS: Precedent['problems'] = [];

/** All that an interchange's acknowledgment needs, so that its documents need not be kept to its end. */
export class Precedents {
  /** One for each document, in order. */
  readonly all: Precedent[] = [];
  private inGroup = 0;

  /** `first` is the position in the file of its first document. */
  constructor(readonly first: number) {}

  endsBefore({ interchange }: BusinessDocument): boolean {
    return this.all.length > 0 && this.all[0]?.interchange !== interchange;
  }

  add(model: BusinessDocument): void {
    const { standard, type, interchange, group, control, version, test } = model;
    const last = this.all.at(-1);
    this.inGroup = last?.group === group ? this.inGroup + 1 : 1;
    // In so large a group the sound documents are only counted, and one can stand for the next.
    if (this.inGroup > MOST_LISTED && last?.type === type && !isFaulty(last) && !isFaulty(model)) {
      this.all.push(last);
      return;
    }
    const errors = model.problems.filter(({ severity }) => severity === 'error');
    const problems = errors.length > 0 ? errors : NO_PROBLEMS;
    this.all.push({ standard, type, interchange, group, control, version, test, problems });
  }
}
