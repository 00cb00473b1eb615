import { hash } from 'node:crypto';
import { sumBy } from 'es-toolkit';

/** Random choices that are the same for the same seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  between(low: number, high: number): number {
    return low + (hash('md5', `${this.seed} ${this.throws++}`, 'buffer').readUInt32BE() / 2 ** 32) * (high - low);
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  chance(odds: number): boolean {
    return this.between(0, 1) < odds;
  }

  weighted<Choice>(choices: [Choice, number][]): Choice {
    let left = this.between(
      0,
      sumBy(choices, ([, weight]) => weight),
    );
    for (const [choice, weight] of choices) {
      left -= weight;
      if (left < 0) return choice;
    }
    throw new RangeError('There is nothing to choose from.');
  }

  some<Choice>(choices: Choice[], count: number): Choice[] {
    const left = [...choices];
    return Array.from({ length: count }, () => left.splice(this.whole(0, left.length - 1), 1)).flat();
  }
}
