import { DATABASE_AWAY, DISK_FULL } from '@/server/runtime/outage-words';
import { type Language, type Phrase, say } from '@/server/words';

/** A query's result as the server rendered it, and the API path that gives it afresh. */
export interface Snapshot<Data> {
  path: string;
  data: Data;
  takenAt: number;
}

export const API = '/api/v1';
export const UNREACHABLE = 'The server cannot be reached.';
export const SIGNED_OUT = 'You are no longer signed in. Reload the page to sign in again.';
export const UNCONFIRMED = 'The server did not confirm this. Reload the page to see whether it was done.';
export const SERVER_FAULT = 'The server could not do this. Its log has the cause.';

const FAILURES: Phrase[] = [
  [UNREACHABLE, 'Le serveur est injoignable.'],
  [SIGNED_OUT, 'Votre session est terminée. Rechargez la page pour vous reconnecter.'],
  [UNCONFIRMED, 'Le serveur n’a pas confirmé. Rechargez la page pour voir si c’est fait.'],
  [DATABASE_AWAY, 'La base de données est injoignable.'],
  [DISK_FULL, 'Le disque est plein : plus rien ne peut être enregistré.'],
  [SERVER_FAULT, 'Le serveur n’a pas pu le faire. Son journal en donne la cause.'],
];

/** The console's own failures in the reader's language. The server's refusals stay as it words them. */
export function failureIn(language: Language, message: string): string {
  const phrase = FAILURES.find(([english]) => message.startsWith(english));
  return phrase ? say(phrase, language) : message;
}

/** Words for a failed call, from its problem details where it has them. */
export function explainFailure(status: number, body: { detail?: string } | null): string {
  return status === 401 ? SIGNED_OUT : (body?.detail ?? `The server answered with status ${status}.`);
}

async function call<Data>(path: string, init?: RequestInit): Promise<Data> {
  const response = await fetch(API + path, init).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response.json();
  throw new Error(explainFailure(response.status, await response.json().catch(() => null)));
}

/** Why the server can do nothing just now, if that is its database or its disk. */
export async function currentOutage(): Promise<string | undefined> {
  const health = await fetch('/api/health')
    .then((response) => response.json())
    .catch(() => null);
  return [DATABASE_AWAY, DISK_FULL].find((outage) => health?.detail?.startsWith(outage));
}

export const getJson = <Data>(path: string): Promise<Data> => call(path);

/** Unlike a server action, it does not render the page again. */
export const postJson = <Data>(path: string, body: object): Promise<Data> =>
  call(path, { method: 'POST', body: JSON.stringify(body) });
