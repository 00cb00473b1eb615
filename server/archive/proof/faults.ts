import { MOST_FAULTS } from '../../store/verify';

export interface Fault {
  /** The invoice's number, or the key of another cycle. */
  key?: string;
  cycle?: string;
  seq?: number;
  /** The archived object that is at fault, or that shows the fault. */
  object?: string;
  message: string;
}

export class Faults {
  readonly list: Fault[] = [];

  add(fault: Fault): void {
    if (this.list.length < MOST_FAULTS) this.list.push(fault);
  }
}

export const differs = (what: string, stored: unknown, proven: unknown, proof: string): string =>
  `${what} is ${stored ?? 'missing'} in the database, and ${proven ?? 'absent'} in ${proof}`;
