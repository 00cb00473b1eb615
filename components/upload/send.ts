import type { Problem } from '@/server/documents/model';
import type { DocumentResult, IntakeResult } from '@/server/intake/types';
import type { DocumentSummary, Page } from '@/server/queries/views';
import type { Language } from '@/server/words';
import { formatsOf } from '../format';
import { API, explainFailure, getJson } from '../live/api';
import { href } from '../url';
import type { Chosen } from './chosen-files';
import { uploadWords } from './words';

export type SentDocument = Omit<DocumentResult, 'status'> & Pick<DocumentSummary, 'status'>;

/** What became of one file. It has an `id` if it was kept, which an unreadable one is too. */
export interface Sent {
  id?: string;
  documents: SentDocument[];
  problems: Problem[];
  failure?: string;
}

interface Answer {
  status: number;
  body: (Partial<IntakeResult> & { detail?: string }) | null;
}

/** `fetch` does not tell how much of a body has gone. */
function post(name: string, file: File, onProgress: (share: number) => void): Promise<Answer | null> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open('POST', href(`${API}/interchanges`, { name }));
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
    request.onload = () => resolve({ status: request.status, body: request.response });
    request.onerror = () => resolve(null);
    request.send(file);
  });
}

const LONGEST_NAME = 255;

const failed = (failure: string): Sent => ({ documents: [], problems: [], failure });

export async function sendFile(
  chosen: Chosen,
  maxBytes: number,
  language: Language,
  onProgress: (share: number) => void,
): Promise<Sent> {
  const [t, { bytes }] = [uploadWords(language), formatsOf(language)];
  const file = await chosen.open().catch(() => null);
  if (!file) return failed(t('unopened'));
  if (file.size > maxBytes) {
    return failed(t('tooLarge', { size: bytes(file.size), limit: bytes(maxBytes) }));
  }
  const answer = await post(chosen.name.slice(-LONGEST_NAME), file, onProgress);
  if (!answer) return failed(t('lost'));
  const { status, body } = answer;
  if (status !== 200 && status !== 422) return failed(explainFailure(status, body));
  return { id: body?.id, documents: body?.documents ?? [], problems: body?.problems ?? [] };
}

export function isWaiting(sent: Sent): boolean {
  return sent.documents.some(({ status }) => status === 'held');
}

/** A later file may have released what this one left held. */
export async function refreshHeld(sent: Sent): Promise<Sent> {
  const latest = new Map<string, SentDocument>();
  let after: string | undefined;
  do {
    const page = await getJson<Page<DocumentSummary>>(href('/documents', { interchange: sent.id, limit: 1000, after }));
    for (const document of page.items) latest.set(document.id, document);
    after = page.next ?? undefined;
  } while (after);
  const documents = sent.documents.map((each) => (each.status === 'held' && latest.get(each.id)) || each);
  return { ...sent, documents };
}
