import { DEFAULT_MONTHS } from '@/server/reports/periods';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import type { Filters } from '../url';
import { Choice } from './parts';
import { reportWords } from './words';

const words = defineWords({
  months: [
    '{months, plural, =0 {This month} one {# month} other {# months}}',
    '{months, plural, =0 {Ce mois-ci} other {# mois}}',
  ],
});

export function PeriodChoice({ filters }: { filters: Filters }) {
  const t = useWords(words);
  return (
    <Choice
      label={useWords(reportWords)('period')}
      name="months"
      chosen={String(filters.months ?? DEFAULT_MONTHS)}
      options={[0, DEFAULT_MONTHS, 12].map((months) => [String(months), t('months', { months })])}
      filters={filters}
    />
  );
}
