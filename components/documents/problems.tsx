import type { Problem } from '@/server/documents/model';
import { counted, sentenceCase } from '../format';
import { Badge } from '../ui/badge';
import { Section } from '../ui/layout';

/** Errors come first, so that a cut never hides one behind warnings. */
export function Problems({ problems, most = 200 }: { problems: Problem[]; most?: number }) {
  const errorsFirst = problems.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return (
    problems.length > 0 && (
      <ul aria-label="Problems" className="grid gap-1.5 text-[0.8125rem] leading-5 wrap-anywhere">
        {errorsFirst.slice(0, most).map(({ severity, code, message, where }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: problems have no id, and never change order
          <li key={index}>
            <Badge tone={severity === 'error' ? 'error' : 'late'}>{sentenceCase(severity)}</Badge>{' '}
            <span className="text-ink">{message}</span>{' '}
            <span className="text-muted">
              · {where} · <span className="reference">{code}</span>
            </span>
          </li>
        ))}
        {problems.length > most && (
          <li className="text-muted">and {counted(problems.length - most, 'more problem')}</li>
        )}
      </ul>
    )
  );
}

export function ProblemSection({ problems }: { problems: Problem[] }) {
  return (
    problems.length > 0 && (
      <Section title="Problems">
        <div className="px-4 py-3">
          <Problems problems={problems} />
        </div>
      </Section>
    )
  );
}
