import { addNoteAction } from '@/app/actions';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { commonWords } from './common-words';
import type { PanelProps } from './panels';
import { membersOf } from './timeline/event-words';
import { cycleName } from './words';

const words = defineWords({
  title: ['Notes', 'Notes'],
  add: ['Add a note', 'Ajouter une note'],
  addTitle: ['Add a note to {name}', 'Ajouter une note à {name}'],
  adding: [
    'It stays in the history for good, under your name, where every user can read it. The partner does not see it.',
    'Elle reste pour toujours dans l’historique, sous votre nom, lisible par tous les utilisateurs. Le partenaire ne la voit pas.',
  ],
  none: ['No notes yet.', 'Aucune note pour l’instant.'],
  all: ['Show all {count, number}', 'Afficher les {count, number}'],
});

export function AddNote({ cycle }: PanelProps) {
  const [t, common] = [useWords(words), useWords(commonWords)];
  return (
    useMay('request') && (
      <ActionDialog
        label={t('add')}
        title={t('addTitle', { name: cycleName(cycle) })}
        asks={common('note')}
        action={(note) => addNoteAction({ cycle: cycle.id, note })}
      >
        {t('adding')}
      </ActionDialog>
    )
  );
}

export function Notes({ cycle: { id, notes } }: PanelProps) {
  const t = useWords(words);
  const all = <Link href={`/cycles/${id}?show=notes#timeline`}>{t('all', { count: notes.total })}</Link>;
  return (
    <Section title={t('title')} aside={notes.total > notes.items.length && all}>
      <ul className="divide-y text-[0.8125rem] leading-5 *:px-4 *:py-2.5">
        {notes.items.map((entry) => (
          <li key={entry.seq}>
            <p className="whitespace-pre-wrap wrap-anywhere">{String(membersOf(entry).note ?? '')}</p>
            <p className="mt-0.5 text-xs text-muted wrap-anywhere">
              {entry.by} · <Timestamp at={entry.at} />
            </p>
          </li>
        ))}
        {notes.total === 0 && <li className="text-muted">{t('none')}</li>}
      </ul>
    </Section>
  );
}
