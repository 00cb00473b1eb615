import { inserter } from './writer';

export interface Reference {
  text: string;
  role: 'key' | 'number' | 'cited';
  cycleId?: string;
  documentId?: string;
  holdId?: string;
}

const LONGEST_TERM = 200;

/** A reference as people say it: without case, spaces or punctuation, unless it has nothing else. */
export function searchTerm(text: string): string {
  const start = text.slice(0, LONGEST_TERM).toUpperCase();
  return start.replace(/[^\p{L}\p{N}]+/gu, '') || start.replace(/[\s\p{C}]+/gu, '');
}

export const insertReferences = inserter<Reference>('reference', {
  term: ['text', ({ text }) => searchTerm(text)],
  role: ['text', ({ role }) => role],
  cycle_id: ['uuid', ({ cycleId }) => cycleId],
  document_id: ['uuid', ({ documentId }) => documentId],
  hold_id: ['uuid', ({ holdId }) => holdId],
});
