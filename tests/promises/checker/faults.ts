export const PROMISES = {
  survives: 'What was acknowledged survives a crash, and is visibly applied, held, rejected or ignored',
  duplicate: 'A duplicate changes nothing',
  together: 'State, history, deadlines and commands commit together',
  deadline: 'A deadline fires once, never early and never after it was met, even if the queue is wiped',
  delivery: 'Delivery is at least once, in order per cycle and destination',
  replay: 'Replaying a history gives its snapshot',
  progress: 'Once traffic stops, all the work gets done',
};

type PromiseName = keyof typeof PROMISES;

export interface Fault {
  promise: PromiseName;
  message: string;
}

export type Report = (promise: PromiseName, message: string) => void;

export const instant = (at: number | null): string => (at === null ? 'never' : new Date(at).toISOString());
