import type { Behaviour } from '../engine/types';
import { plainBehaviour } from './plain';
import { purchaseOrder } from './purchase-order';
import type { BuiltInProcess, CycleFigures } from './types';

export const builtInProcesses: BuiltInProcess[] = [purchaseOrder];

const builtIn = (process: string) => builtInProcesses.find(({ name }) => name === process);

export const behaviourOf = (process: string): Behaviour => builtIn(process)?.behaviour ?? plainBehaviour;

export const figuresOf = (process: string, data: unknown): CycleFigures | null =>
  builtIn(process)?.figuresOf(data) ?? null;

/** An awaited event in words. */
export const describeStep = (process: string, step: string, standard: string | null): string =>
  builtIn(process)?.describeStep(step, standard) ?? `"${step}"`;
