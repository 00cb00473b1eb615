// The one way between a view's filters and its address. The API names its filters alike, so it serves both.

export type Filters = Record<string, string | number | boolean | undefined>;
export type SearchParams = Record<string, string | string[] | undefined>;

export function href(path: string, filters: Filters): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(filters)) {
    if (value !== undefined && value !== '') query.set(name, String(value));
  }
  const text = query.toString();
  return text ? `${path}?${text}` : path;
}

/** Changing a filter keeps the others and goes back to the first page. */
export function refine(path: string, filters: Filters, change: Filters): string {
  return href(path, { ...filters, after: undefined, ...change });
}

export function isFiltered({ after: _, ...filters }: Filters): boolean {
  return Object.values(filters).some((value) => value !== undefined);
}

/** Leaves out what is blank, and takes the first of a repeated name. */
export function readFilters(params: SearchParams): Record<string, string> {
  const entries = Object.entries(params).map(([name, value]) => [name, [value].flat()[0]?.trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** The path itself where it stays on this site, else the overview. */
export function sameSitePath(path: string | undefined): string {
  const site = 'http://console.invalid';
  if (!path?.startsWith('/') || !URL.canParse(path, site)) return '/';
  const url = new URL(path, site);
  // `/.//host` stays on this site as an address, but would leave it once written out as `//host`.
  return url.origin === site && !url.pathname.startsWith('//') ? url.pathname + url.search : '/';
}
