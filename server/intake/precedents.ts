import type { BusinessDocument } from '../documents/model';
import { isFaulty, MOST_LISTED } from '../documents/writing/faults';
import type { Precedent } from '../documents/writing/types';

const NO_PROBLEMS: Precedent['problems'] = [];

/** All that an interchange's acknowledgment needs, so that its documents need not be kept to its end. */
export class Precedents {
  /** One for each document, in order. */
  readonly all: Precedent[] = [];
  private alike = 0;

  /** `first` is the position in the file of its first document. */
  constructor(readonly first: number) {}

  endsBefore({ interchange }: BusinessDocument): boolean {
    return this.all.length > 0 && this.all[0]?.interchange !== interchange;
  }

  add(model: BusinessDocument): void {
    const { standard, type, interchange, group, control, version, test } = model;
    const last = this.all.at(-1);
    // Of one type, since some are not acknowledged, and do not count towards a group's size there.
    this.alike = last?.type === type && last.group === group ? this.alike + 1 : 1;
    const errors = model.problems.filter(({ severity }) => severity === 'error');
    const problems = errors.length > 0 ? errors : NO_PROBLEMS;
    this.all.push({ standard, type, interchange, group, control, version, test, problems });
    if (this.alike > MOST_LISTED) this.share(this.alike === MOST_LISTED + 1 ? MOST_LISTED : 1);
  }

  /** In so large a group the sound documents are only counted, and each of the last `count` can be the one before. */
  private share(count: number): void {
    for (let index = this.all.length - count; index < this.all.length; index++) {
      const [last, next] = [this.all[index - 1], this.all[index]];
      if (last && next?.type === last.type && !isFaulty(last) && !isFaulty(next)) this.all[index] = last;
    }
  }
}
