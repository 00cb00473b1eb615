import { useState, useTransition } from 'react';

/** What a server action answers. A thrown error would reach the browser without its message. */
export interface Outcome {
  refusal?: string;
}

export function useAction() {
  const [pending, startTransition] = useTransition();
  const [failure, setFailure] = useState<string>();

  function run(action: () => Promise<Outcome>, onDone?: () => void) {
    setFailure(undefined);
    startTransition(async () => {
      const { refusal } = await action().catch(() => ({
        refusal: 'The server did not confirm this. Reload the page to see whether it was done.',
      }));
      if (refusal) setFailure(refusal);
      else onDone?.();
    });
  }

  return { run, pending, failure };
}
