// Left alone, V8 lets the heap grow to four times what is live, and a long load would double the process's size.
import { setFlagsFromString } from 'node:v8';

/** How far the heap may grow between two full collections. Less costs more of them. */
const GROWTH_PERCENT = { usual: 70, tight: 25 };
let tightHolders = 0;

export function boundHeapGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${tightHolders > 0 ? GROWTH_PERCENT.tight : GROWTH_PERCENT.usual}`);
}

/** For work that holds much memory outside the heap: garbage is collected sooner meanwhile. */
export async function withTightHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  tightHolders++;
  boundHeapGrowth();
  try {
    return await work();
  } finally {
    tightHolders--;
    boundHeapGrowth();
  }
}
