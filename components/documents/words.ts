import type { Verdict } from '@/server/documents/model';
import type { DocumentSummary } from '@/server/queries/views';
import { sentenceCase } from '../format';
import type { Tone } from '../ui/badge';

export const STATUS_TONES: Record<DocumentSummary['status'], Tone> = {
  applied: 'done',
  held: 'late',
  rejected: 'error',
  duplicate: 'cancelled',
  ignored: 'cancelled',
  dismissed: 'cancelled',
};

export const VERDICT_TONES: Record<Verdict, Tone> = {
  accepted: 'done',
  'accepted-with-errors': 'late',
  received: 'running',
  'partly-rejected': 'error',
  rejected: 'error',
};

const KINDS: Record<string, string> = { receipt: 'Acknowledgment', advice: 'Application advice' };

export function kindWords({ kind, nature }: Pick<DocumentSummary, 'kind' | 'nature'>): string {
  if (nature?.endsWith('-note')) return sentenceCase(nature);
  return KINDS[kind] ?? sentenceCase(kind);
}

export function documentName({ type, number }: Pick<DocumentSummary, 'type' | 'number'>): string {
  return number ? `${type} ${number}` : type;
}
