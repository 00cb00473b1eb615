import { Session } from 'node:inspector/promises';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const OURS = `${pathToFileURL('server').href}/`;

/** Which characters of the compiled server have ever run, by V8's own count of blocks. */
export class Coverage {
  private readonly session = new Session();
  private readonly reached = new Map<string, Uint8Array>();

  /** Only code that is loaded afterwards is counted by blocks. */
  async start(): Promise<void> {
    this.session.connect();
    await this.session.post('Profiler.enable');
    await this.session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  }

  /** Whether anything new has run since the last call. With `keep`, it is new no longer. */
  async grew({ keep }: { keep: boolean }): Promise<boolean> {
    const { result } = await this.session.post('Profiler.takePreciseCoverage');
    let grew = false;
    for (const { url, functions } of result.filter((script) => script.url.startsWith(OURS))) {
      // A module's first report begins with its whole text.
      const reached = this.reached.get(url) ?? new Uint8Array(functions[0]?.ranges[0]?.endOffset ?? 0);
      this.reached.set(url, reached);
      const ran = new Uint8Array(reached.length);
      // A range comes after those that hold it, and overrules them.
      for (const { count, startOffset, endOffset } of functions.flatMap(({ ranges }) => ranges))
        ran.fill(count > 0 ? 1 : 0, startOffset, endOffset);
      for (let offset = 0; offset < ran.length; offset++) {
        if (!ran[offset] || reached[offset]) continue;
        grew = true;
        if (keep) reached[offset] = 1;
      }
    }
    return grew;
  }

  /** In percent, of the loaded files whose path begins with one of `paths`. */
  shareOf(paths: string[]): number {
    const files = [...this.reached].flatMap(([url, reached]) =>
      paths.some((path) => relative('.', fileURLToPath(url)).startsWith(path)) ? [reached] : [],
    );
    const all = Buffer.concat(files);
    return (100 * all.reduce((sum, ran) => sum + ran, 0)) / all.length;
  }
}
