'use client';

import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useWords } from '../language';
import { Icon } from '../ui/icon';
import type { Place } from './choices';
import { Finder } from './finder';
import { searchWords } from './words';

function opensPalette({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (altKey) return false;
  if (ctrlKey || metaKey) return key === 'k' || key === 'K';
  return key === '/' && !document.querySelector('dialog[open], :is(input, textarea, select):focus');
}

/** The one search box. Its button, Ctrl-K, ⌘K and `/` open it. */
export function SearchPalette({ places }: { places: Place[] }) {
  const t = useWords(searchWords);
  const dialog = useRef<HTMLDialogElement>(null);
  // Each opening starts afresh.
  const [opening, setOpening] = useState<number>();

  // At once, so that no key typed straight after it is lost.
  const [open] = useState(() => () => {
    if (!dialog.current?.open) flushSync(() => setOpening(performance.now()));
    dialog.current?.showModal();
    const box = dialog.current?.querySelector('input');
    box?.focus();
    box?.select();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!opensPalette(event)) return;
      event.preventDefault();
      open();
    };
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, [open]);

  return (
    <>
      <button
        type="button"
        onClick={open}
        aria-label={t('search')}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K /"
        className="field flex w-full min-w-0 items-center gap-2 border-line bg-page text-left text-muted hover:border-edge"
      >
        <Icon name="search" />
        <span className="flex-1 truncate">{t('search')}</span>
        <kbd className="whitespace-nowrap max-sm:hidden">Ctrl K</kbd>
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself */}
      <dialog
        ref={dialog}
        aria-label={t('search')}
        onClose={({ currentTarget }) => currentTarget.open || setOpening(undefined)}
        onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
        className="card mx-auto mt-2 w-[46rem] max-w-[calc(100vw-1rem)] overflow-hidden text-left text-sm text-ink shadow-2xl backdrop:bg-scrim sm:mt-[10vh]"
      >
        {opening !== undefined && <Finder key={opening} places={places} close={() => dialog.current?.close()} />}
      </dialog>
    </>
  );
}
