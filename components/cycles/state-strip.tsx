import type { CycleDetail } from '@/server/queries/views';
import { Timestamp } from '../time/timestamp';

const CURRENT: Record<CycleDetail['phase'], string> = {
  running: 'border-running text-running',
  done: 'border-done text-done',
  error: 'border-error text-error',
  cancelled: 'border-muted text-ink',
};

/** The way to the first ending, and any other ending or error state that this cycle has been in. */
function statesOnShow({ states, history }: CycleDetail): string[] {
  const entered = new Set(history.map(({ state }) => state));
  const goal = states.find(({ final, error }) => final && !error);
  return states
    .filter((state) => entered.has(state.name) || state === goal || !(state.final || state.error))
    .map(({ name }) => name);
}

export function StateStrip({ cycle }: { cycle: CycleDetail }) {
  const enteredAt = new Map(cycle.history.map(({ state, at }) => [state, at]));
  return (
    <ol aria-label="States" className="grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-x-1 gap-y-3 px-4 py-4">
      {statesOnShow(cycle).map((state) => {
        const at = enteredAt.get(state);
        const current = state === cycle.state;
        const passed = at ? 'border-done/45' : 'text-muted';
        return (
          <li
            key={state}
            aria-current={current ? 'step' : undefined}
            className={`border-t-4 pt-1.5 text-xs ${current ? CURRENT[cycle.phase] : passed}`}
          >
            <div className={`wrap-anywhere ${current ? 'font-bold' : 'font-medium'}`}>{state}</div>
            <div className="text-muted">
              {at ? <Timestamp at={at} /> : <span className="sr-only">not reached</span>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
