'use client';

import { localZone, useClock } from './clock';

/** Lists the browser's zones, so it must not be rendered on the server. */
export function TimeSettings() {
  const { zone, exact, prefer } = useClock();
  const zones = new Set([localZone(), 'UTC', zone, ...Intl.supportedValuesOf('timeZone')]);
  return (
    <>
      <label className="flex items-center gap-2">
        <input type="checkbox" checked={exact} onChange={(event) => prefer({ exact: event.target.checked })} />
        Show exact times
      </label>
      <label className="grid gap-1">
        <span className="text-xs text-muted">Time zone</span>
        <select value={zone} onChange={(event) => prefer({ zone: event.target.value })} className="field w-full">
          {[...zones].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
    </>
  );
}
