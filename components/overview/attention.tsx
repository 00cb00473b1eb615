import { QUEUE_KINDS, type QueueCounts } from '@/server/queries/queue/views';
import { defineWords, say } from '@/server/words';
import { useFormat, useLanguage, useWords } from '../language';
import { KINDS } from '../queue/words';
import { Panel } from '../reports/parts';
import type { Tone } from '../ui/badge';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { href } from '../url';

const words = defineWords({
  title: ['Needs a person', 'Interventions attendues'],
  clear: ['All clear. Nothing is escalated, rejected or held.', 'Tout va bien. Rien n’est escaladé, rejeté ou retenu.'],
  all: ['{count, number} in the work queue', '{count, number} dans la file de travail'],
  mine: ['{count, number} assigned to you', '{count, number} pour vous'],
});

const COLOURS: Partial<Record<Tone, string>> = { running: 'text-running', late: 'text-late', error: 'text-error' };

export function NeedsAttention({ counts: { total, kinds, mine } }: { counts: QueueCounts }) {
  const [t, format, language] = [useWords(words), useFormat(), useLanguage()];
  if (total === 0) {
    return (
      <Panel title={t('title')}>
        <p className="flex items-center gap-2 px-4 py-3">
          <Icon name="check" className="size-4 text-done" />
          {t('clear')}
        </p>
      </Panel>
    );
  }
  const tools = (
    <>
      {mine > 0 && (
        <Link href="/queue?mine=true" className="link py-1 text-xs">
          {t('mine', { count: mine })}
        </Link>
      )}
      <Link href="/queue" className="link py-1 text-xs">
        {t('all', { count: total })}
      </Link>
    </>
  );
  return (
    <Panel title={t('title')} tools={tools}>
      <ul className="flex flex-wrap gap-px overflow-hidden rounded-b-[7px] bg-line">
        {QUEUE_KINDS.map((kind) => (
          <li key={kind} className="grow basis-26">
            <Link
              href={href('/queue', { kind })}
              className="block h-full bg-surface px-4 py-3 -outline-offset-2 hover:bg-sunken"
            >
              <span
                className={`block text-2xl tabular-nums ${kinds[kind] ? `font-semibold ${COLOURS[KINDS[kind].tone]}` : 'text-muted'}`}
              >
                {format.count(kinds[kind])}
              </span>{' '}
              <span className={kinds[kind] ? undefined : 'text-muted'}>{say(KINDS[kind].all, language)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
