'use client';

import { useEffect, useEffectEvent, useState } from 'react';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { useClock } from '../time/clock';
import { Dialog } from '../ui/dialog';

const words = defineWords({
  title: ['Keyboard shortcuts', 'Raccourcis clavier'],
  '/': ['Search (also Ctrl-K or ⌘K)', 'Rechercher (aussi Ctrl-K ou ⌘K)'],
  j: ['Next row', 'Ligne suivante'],
  k: ['Previous row', 'Ligne précédente'],
  Enter: ['Open the row', 'Ouvrir la ligne'],
  x: ['Tick the row, in the work queue', 'Cocher la ligne, dans la file de travail'],
  t: ['Switch between relative and exact times', 'Passer des heures relatives aux heures exactes'],
  Esc: ['Close a dialog', 'Fermer une fenêtre'],
  '?': ['This list', 'Cette liste'],
});

const KEYS = ['/', 'j', 'k', 'Enter', 'x', 't', 'Esc', '?'] as const;

function moveRow(step: number) {
  const rows = [...document.querySelectorAll('[data-row]:has(a)')];
  const current = rows.findIndex((row) => row.contains(document.activeElement));
  rows[current < 0 ? 0 : current + step]?.querySelector('a')?.focus();
}

function tickRow() {
  document.activeElement?.closest('[data-row]')?.querySelector<HTMLElement>('[data-tick]')?.click();
}

export function Shortcuts() {
  const [listed, setListed] = useState(false);
  const t = useWords(words);
  const { exact, prefer } = useClock();

  const commandFor = useEffectEvent(({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (ctrlKey || metaKey || altKey) return undefined;
    if (document.querySelector('dialog[open], :is(input:not([data-tick]), textarea, select):focus')) return undefined;
    const commands: Record<string, () => void> = {
      j: () => moveRow(1),
      k: () => moveRow(-1),
      x: tickRow,
      t: () => prefer({ exact: !exact }),
      '?': () => setListed(true),
    };
    return commands[key];
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      command();
    };
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return (
    <Dialog title={t('title')} open={listed} onClose={() => setListed(false)}>
      <dl className="mt-4 grid gap-2">
        {KEYS.map((key) => (
          <div key={key} className="flex">
            <dt className="w-16">
              <kbd>{key}</kbd>
            </dt>
            <dd>{t(key)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
