/** Takes the place of `Date.now` until it is released. Timers and the database keep the real time. */
export class Clock {
  private readonly real = Date.now;

  constructor(public now: number) {
    Date.now = () => this.now;
  }

  /** Always forwards, so that no two turns share an instant. */
  moveTo(instant: number): void {
    this.now = Math.max(this.now + 1, Math.round(instant));
  }

  release(): void {
    Date.now = this.real;
  }
}
