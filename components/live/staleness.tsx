import { Timestamp } from '../time/timestamp';
import { Callout } from '../ui/notice';
import type { Live } from './use-live';

/** Says so when any of the data on show could not be refreshed. */
export function Staleness({ of }: { of: Live<unknown>[] }) {
  const stale = of.find(({ failure }) => failure);
  return (
    stale && (
      <div role="status">
        <Callout tone="late">
          Not up to date: this is how things stood at <Timestamp at={new Date(stale.updatedAt).toISOString()} exact />.{' '}
          {stale.failure}
        </Callout>
      </div>
    )
  );
}
