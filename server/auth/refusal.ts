/** A request that is turned down, in words fit to show to whoever made it. `status` is the HTTP status. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: number,
    message: string,
    /** Further members for the problem details. */
    readonly members: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

/** The console's bundle has its own copy of the class, so `instanceof` cannot tell. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}
