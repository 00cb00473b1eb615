import { sumBy } from 'es-toolkit';
import type { StateFigure } from './views';

/** The states of each process that has a cycle, those with the most under way first. */
export function byActivity(figures: StateFigure[]): { process: string; states: StateFigure[]; open: number }[] {
  const used = new Set(figures.flatMap(({ process, count }) => (count > 0 ? process : [])));
  const processes = [...used].map((process) => {
    const states = figures.filter((figure) => figure.process === process);
    return { process, states, open: sumBy(states, ({ final, count }) => (final ? 0 : count)) };
  });
  // By order of magnitude, so that two processes of a size do not keep changing places.
  return processes.sort((a, b) => String(b.open).length - String(a.open).length || b.process.localeCompare(a.process));
}
