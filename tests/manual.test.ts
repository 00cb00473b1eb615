import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link of the manual leads somewhere', () => {
  const broken = [...PAGES, 'README.md', 'CONTRIBUTING.md', 'CHANGELOG.md'].flatMap((page) =>
    linksOf(page)
      .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
      .map(({ target, anchor }) => `${page}: ${target}#${anchor}`),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  const listed = linksOf('README.md').map(({ target }) => target);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});
