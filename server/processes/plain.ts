import type { Behaviour } from '../engine/types';

/** For a process that is YAML alone: it keeps no data beyond its history. */
export const plainBehaviour: Behaviour = {
  initialData: null,
  record: (data) => ({ status: 'applied', data }),
  guards: {},
  tasks: [],
  dates: {},
  concerns: () => [],
};
