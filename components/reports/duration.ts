import type { Language } from '@/server/words';
import { formatsOf } from '../format';

const UNITS = [
  { from: 172_800, size: 86_400, en: 'd', fr: 'j' },
  { from: 7200, size: 3600, en: 'h', fr: 'h' },
  { from: 120, size: 60, en: 'min', fr: 'min' },
  { from: 1, size: 1, en: 's', fr: 's' },
];

export function formatDuration(seconds: number, language: Language): string {
  const unit = UNITS.find(({ from }) => seconds >= from);
  return unit
    ? `${formatsOf(language).decimal((seconds / unit.size).toFixed(1))}\u00a0${unit[language]}`
    : '<\u00a01\u00a0s';
}
