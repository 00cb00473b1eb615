import { Fragment } from 'react';
import type { CycleDetail } from '@/server/queries/views';
import { Timestamp } from '../time/timestamp';

const CURRENT: Record<CycleDetail['phase'], string> = {
  running: 'border-running text-running',
  done: 'border-done text-done',
  error: 'border-error text-error',
  cancelled: 'border-muted text-ink',
};

/** The main line. Any other state that this cycle has met stands after the one that it first came from. */
function statesOnShow({ states, history, state: present }: CycleDetail): CycleDetail['states'] {
  // One that has ended, or is being given up, will reach no more of the main line.
  const over = states.some(({ name, main, error, final }) => name === present && !error && (final || !main));
  const shown = states.filter(({ name, main }) => main && (!over || history.some(({ state }) => state === name)));
  for (const [index, entry] of history.entries()) {
    const state = states.find(({ name }) => name === entry.state);
    if (!state || shown.includes(state)) continue;
    shown.splice(shown.findIndex(({ name }) => name === history[index - 1]?.state) + 1, 0, state);
  }
  return shown;
}

/** A long name breaks between its words. */
function StateName({ name }: { name: string }) {
  return name.split(/(?<=\p{Ll})(?=\p{Lu})/u).map((word, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the words of a name never change order
    <Fragment key={index}>
      {word}
      <wbr />
    </Fragment>
  ));
}

export function StateStrip({ cycle }: { cycle: CycleDetail }) {
  const enteredAt = new Map(cycle.history.map(({ state, at }) => [state, at]));
  return (
    <ol aria-label="States" className="grid grid-cols-[repeat(auto-fit,minmax(5.75rem,1fr))] gap-x-1 gap-y-3 px-4 py-4">
      {statesOnShow(cycle).map(({ name, error, main }) => {
        const at = enteredAt.get(name);
        const current = name === cycle.state;
        const passed = error ? 'border-error/45' : main ? 'border-done/45' : 'border-edge';
        return (
          <li
            key={name}
            aria-current={current ? 'step' : undefined}
            className={`border-t-4 pt-1.5 text-xs ${current ? CURRENT[cycle.phase] : at ? passed : 'text-muted'}`}
          >
            <div className={`wrap-anywhere ${current ? 'font-bold' : 'font-medium'}`}>
              <StateName name={name} />
            </div>
            <div className="text-muted">
              {at ? <Timestamp at={at} /> : <span className="sr-only">not reached</span>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
