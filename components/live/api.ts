/** A query's result as the server rendered it, and the API path that gives it afresh. */
export interface Snapshot<Data> {
  path: string;
  data: Data;
  takenAt: number;
}

export const API = '/api/v1';
export const UNREACHABLE = 'The server cannot be reached.';
export const SIGNED_OUT = 'You are no longer signed in. Reload the page to sign in again.';

/** Words for a failed call, from its problem details where it has them. */
export function explainFailure(status: number, body: { detail?: string } | null): string {
  return status === 401 ? SIGNED_OUT : (body?.detail ?? `The server answered with status ${status}.`);
}

export async function getJson<Data>(path: string): Promise<Data> {
  const response = await fetch(API + path).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response.json();
  throw new Error(explainFailure(response.status, await response.json().catch(() => null)));
}
