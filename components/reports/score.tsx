import type { Figure, Score } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { Link } from '../ui/link';
import { reportWords } from './words';

const words = defineWords({
  onTime: ['on time', 'à l’heure'],
  rejected: ['rejected', 'rejetés'],
  late: ['{count, number} late', '{count, number} en retard'],
  refused: ['{count, number} rejected', '{count, plural, one {# rejet} other {# rejets}}'],
  of: ['of {count, number}', 'sur {count, number}'],
});

/** A rate of fewer cycles than this is shown, but not judged. */
const FAIR_SAMPLE = 10;

/** The shares of faults from which a rate is amber, and red. */
const LIMITS = { step: [0.1, 0.25], rejection: [0.05, 0.15] } as const;

/** A rate above its sample, each opening its own cycles. */
export function ScoreCell({ score, what }: { score: Score; what: string }) {
  const [t, common, format] = [useWords(words), useWords(reportWords), useFormat()];
  const { count, good, bad, state } = score;
  const [amber, red] = LIMITS[state ? 'step' : 'rejection'];
  const faults = count < FAIR_SAMPLE ? 0 : bad.count / count;
  const colour = faults >= red ? 'text-error' : faults >= amber ? 'text-late' : count < FAIR_SAMPLE ? 'text-muted' : '';
  const rated = state ? good : bad;
  // Rounding never turns nearly all into all, or nearly none into none.
  const share = rated.count / count;
  const rate = format.percent(Number.isInteger(share) ? share : Math.min(Math.max(share, 0.01), 0.99));
  const open = (figure: Figure, text: string, name: string, look = '') => (
    <Link
      href={figure.list}
      aria-label={common('figure', { what: `${what}, ${name}`, count: figure.count })}
      data-count={figure.count}
      className={`hover:underline ${look}`}
    >
      {text}
    </Link>
  );
  const faultWords = t(state ? 'late' : 'refused', { count: bad.count });
  return (
    <span className="inline-flex flex-col lg:items-end">
      {open(rated, rate, `${rate} ${t(state ? 'onTime' : 'rejected')}`, `py-0.5 text-sm font-semibold ${colour}`)}
      <span className="text-xs text-muted">
        {bad.count > 0 && <>{open(bad, faultWords, faultWords)} </>}
        {open(score, t('of', { count }), t('of', { count }))}
      </span>
    </span>
  );
}
