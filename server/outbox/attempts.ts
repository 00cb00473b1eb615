import type { Attempt, Parcel } from './types';

const LONGEST_ERROR = 500;

/** A refused connection to a host with several addresses has its words only in its parts. */
function describeError(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(describeError).join('; ');
  return storable((error instanceof Error && error.message) || String(error));
}

/** One short line that PostgreSQL can hold, whatever the other side said. */
export const storable = (text: string): string => text.slice(0, LONGEST_ERROR).replace(/[\p{Cc}\p{Cs}]+/gu, ' ');

/** Parcels that travel together share their fate. `send` may return a remark. */
export async function attempt(parcels: Parcel[], send: () => Promise<unknown>): Promise<Attempt[]> {
  try {
    const result = await send();
    return parcels.map((parcel) => ({ parcel, remark: typeof result === 'string' ? storable(result) : undefined }));
  } catch (cause) {
    const error = describeError(cause);
    return parcels.map((parcel) => ({ parcel, error }));
  }
}

export async function attemptEach(parcels: Parcel[], send: (parcel: Parcel) => Promise<unknown>): Promise<Attempt[]> {
  return (await Promise.all(parcels.map((parcel) => attempt([parcel], () => send(parcel))))).flat();
}
