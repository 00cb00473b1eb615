import { expect, vi } from 'vitest';
import { spawnCli } from '../../server/runtime/testing';

export const PATIENT = { timeout: 240_000, interval: 100 };

/** One `serve` of an installation, which can be killed and started again. */
export class Server {
  private process: ReturnType<typeof spawnCli>;

  constructor(
    private readonly args: string[],
    private readonly env: Record<string, string> = {},
  ) {}

  /** Only while it runs. */
  get url(): string | undefined {
    return this.ended || this.process.child.killed ? undefined : /http:\S+/.exec(this.process.output.stdout)?.[0];
  }

  private get ended(): boolean {
    return this.process.child.exitCode !== null || this.process.child.signalCode !== null;
  }

  launch(): void {
    this.process = spawnCli(['serve', ...this.args], this.env);
  }

  async start(): Promise<void> {
    this.launch();
    await vi.waitUntil(() => this.ended || this.process.output.stdout.includes('is running'), PATIENT);
    this.demandAlive();
  }

  demandAlive(): void {
    expect(this.ended, `serve ended by itself:\n${this.process.output.stderr.slice(-4000)}`).toBe(false);
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    this.demandAlive();
    const { status, stderr } = await this.process.stop(signal);
    if (signal === 'SIGTERM') expect(status, stderr.slice(-4000)).toBe(0);
  }
}
