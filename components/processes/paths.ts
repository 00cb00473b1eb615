/** The same in the console and under the API's root. */
export const processPath = (name: string): string => `/processes/${encodeURIComponent(name)}`;

export const TABS = ['rules', 'versions', 'what-if'] as const;
export type Tab = (typeof TABS)[number];
