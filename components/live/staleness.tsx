import { defineWords } from '@/server/words';
import { useLanguage } from '../language';
import { Timestamp } from '../time/timestamp';
import { Callout } from '../ui/notice';
import { failureIn } from './api';
import type { Live } from './use-live';

const words = defineWords({
  stale: [
    'Not up to date: this is how things stood at <time></time>.',
    'Pas à jour : voici la situation au <time></time>.',
  ],
});

/** Says so when any of the data on show could not be refreshed. */
export function Staleness({ of }: { of: Live<unknown>[] }) {
  const language = useLanguage();
  const stale = of.find(({ failure }) => failure);
  return (
    stale && (
      <div role="status">
        <Callout tone="late">
          {words(language).rich('stale', {
            time: () => <Timestamp at={new Date(stale.updatedAt).toISOString()} exact />,
          })}{' '}
          {failureIn(language, stale.failure ?? '')}
        </Callout>
      </div>
    )
  );
}
