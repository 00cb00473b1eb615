import type { Problem } from '../model';

/** Stops the reading of a file that holds nothing usable. It never leaves this folder's entry points. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(code: string, message: string, where: string) {
    super(message);
    this.problem = { severity: 'error', code, message, where };
  }
}
