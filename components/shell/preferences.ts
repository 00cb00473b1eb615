import { LANGUAGES } from '@/server/words';

export const PREFERENCES = {
  language: LANGUAGES,
  theme: ['system', 'light', 'dark'],
  density: ['normal', 'compact'],
} as const;

export type Preferences = { [Name in keyof typeof PREFERENCES]: (typeof PREFERENCES)[Name][number] };
