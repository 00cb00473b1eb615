import { useState, useTransition } from 'react';
import type { Change } from '@/server/operations/seen';
import { UNCONFIRMED } from '../live/api';

/** What a server action answers. A thrown error would reach the browser without its message. */
export interface Outcome {
  refusal?: string;
  /** What someone else has done meanwhile, where that is why it was refused. */
  changes?: Change[];
}

export const outcomeOf = (call: Promise<unknown>): Promise<Outcome> =>
  call.then(
    () => ({}),
    (error: Error) => ({ refusal: error.message }),
  );

export function useAction() {
  const [pending, startTransition] = useTransition();
  const [refused, setRefused] = useState<Outcome>();

  function run(action: () => Promise<Outcome>, onDone?: () => void) {
    setRefused(undefined);
    startTransition(async () => {
      const outcome = await action().catch(() => ({
        refusal: UNCONFIRMED,
      }));
      if (outcome.refusal) setRefused(outcome);
      else onDone?.();
    });
  }

  return { run, pending, failure: refused?.refusal, changes: refused?.changes };
}
