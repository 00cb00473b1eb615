import { test as base } from './fixtures';
import { type Installation, launch } from './installation';

type Demo = Omit<Installation, 'admin'> & { as(role: string): { name: string; password: string } };

/** Tests on the demo's data. They share one demo, which goes on trading while they run. */
export const test = base.extend<object, { demo: Demo }>({
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const demo = await launch('demo.js', /running at/);
      await use({
        ...demo,
        as: (name) => ({ name, password: new RegExp(`^ +${name} +(\\S+)$`, 'm').exec(demo.printed)[1] }),
      });
      await demo.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ demo }, use) => use(demo.url),
});
