import { API, explainFailure, UNREACHABLE } from '../live/api';

export interface Posted<Answer> {
  answer?: Answer;
  refusal?: string;
  errors?: { field?: string; message: string }[];
}

/** Goes to the API, since a server action takes no large file and gives no answer but a refusal. */
export async function post<Answer>(path: string, body: File | object): Promise<Posted<Answer>> {
  const init = { method: 'POST', body: body instanceof File ? body : JSON.stringify(body) };
  const response = await fetch(API + path, init).catch(() => null);
  if (!response) return { refusal: UNREACHABLE };
  const answer = await response.json().catch(() => null);
  return response.ok ? { answer } : { refusal: explainFailure(response.status, answer), errors: answer?.errors };
}
