import type { Problem } from '../model';
import type { Place, Term } from './invoice';

export type Report = (rule: string, at: Place, message: string, severity?: Problem['severity']) => void;

const LONGEST_QUOTE = 60;
const MAX_FINDINGS = 20_000;

export function quote({ text }: Pick<Term, 'text'>): string {
  if (text === '') return 'empty';
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** Runs checks and gathers what they report. */
export function findingsOf(check: (report: Report) => void, stage?: Problem['stage']): Problem[] {
  const problems: Problem[] = [];
  check((code, at, message, severity = 'error') => {
    if (problems.length < MAX_FINDINGS) {
      problems.push({ severity, code, message, where: at.where, stage });
    } else if (problems.length === MAX_FINDINGS) {
      const rest = `Only the first ${MAX_FINDINGS} findings are listed. The next one is here.`;
      problems.push({ severity: 'error', code: 'too-many-problems', message: rest, where: at.where, stage });
    }
  });
  return problems;
}
