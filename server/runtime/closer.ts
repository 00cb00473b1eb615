type Step = () => unknown;

/** Undoes a start-up in reverse order, once, and goes on past a step that fails. */
export class Closer {
  private readonly steps: Step[] = [];
  private closing?: Promise<void>;

  /** Runs a start-up, and undoes what it had done if it fails. */
  static async guard<T>(start: (closer: Closer) => Promise<T>): Promise<T> {
    const closer = new Closer();
    try {
      return await start(closer);
    } catch (error) {
      await closer.close().catch(() => {});
      throw error;
    }
  }

  add(step: Step): void {
    this.steps.unshift(step);
  }

  readonly close = (): Promise<void> => {
    this.closing ??= this.runSteps();
    return this.closing;
  };

  private async runSteps(): Promise<void> {
    const failures: unknown[] = [];
    for (const step of this.steps) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
