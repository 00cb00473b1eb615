'use client';

import type { Problem } from '@/server/documents/model';
import type { Source } from '@/server/source/types';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Badge } from '../ui/badge';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { href } from '../url';

const words = defineWords({
  title: ['Problems', 'Anomalies'],
  error: ['Error', 'Erreur'],
  warning: ['Warning', 'Avertissement'],
  more: [
    'and {count, plural, one {# more problem} other {# more problems}}',
    'et {count, plural, one {# autre anomalie} other {# autres anomalies}}',
  ],
});

interface ProblemsProps {
  problems: Problem[];
  most?: number;
  /** How many there are, where `problems` are only the first. */
  count?: number;
  /** Where a problem's place is shown, if it can be. */
  placeOf?(index: number): string | undefined;
}

/** Errors come first, so that a cut never hides one behind warnings. */
export function Problems({ problems, most = problems.length, count = problems.length, placeOf }: ProblemsProps) {
  const t = useWords(words);
  const errorsFirst = [...problems.entries()].sort(([, one], [, other]) => one.severity.localeCompare(other.severity));
  return (
    count > 0 && (
      <ul aria-label={t('title')} className="grid gap-1.5 text-[0.8125rem] leading-5 wrap-anywhere">
        {errorsFirst.slice(0, most).map(([index, { severity, code, message, where }]) => {
          const place = placeOf?.(index);
          return (
            <li key={index}>
              <Badge tone={severity === 'error' ? 'error' : 'late'}>{t(severity)}</Badge>{' '}
              <span className="text-ink">{message}</span>{' '}
              <span className="text-muted">
                ·{' '}
                {place ? (
                  <Link href={place} scroll={false} className="link underline">
                    {where}
                  </Link>
                ) : (
                  where
                )}{' '}
                · <span className="reference">{code}</span>
              </span>
            </li>
          );
        })}
        {count > most && <li className="text-muted">{t('more', { count: count - most })}</li>}
      </ul>
    )
  );
}

interface ProblemSectionProps {
  problems: Problem[];
  count: number;
  source: Source;
  /** Of the page that shows the source. */
  path: string;
}

export function ProblemSection({ problems, count, source, path }: ProblemSectionProps) {
  const t = useWords(words);
  const placeOf = (problem: number) =>
    source.faults.some((fault) => fault.problem === problem) ? href(path, { problem }) : undefined;
  return (
    count > 0 && (
      <Section title={t('title')}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach */}
        <div tabIndex={0} className="max-h-56 overflow-y-auto rounded-lg px-4 py-3">
          <Problems problems={problems} count={count} placeOf={placeOf} />
        </div>
      </Section>
    )
  );
}
