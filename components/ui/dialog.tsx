'use client';

import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useWords } from '../language';
import { Icon } from './icon';
import { uiWords } from './words';

interface DialogProps {
  title: string;
  open: boolean;
  /** It stands along the left edge, and a click beside it closes it. */
  drawer?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** The browser's own modal dialog, which keeps the focus inside, closes on Escape and gives the focus back. */
export function Dialog({ title, open, drawer, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const t = useWords(uiWords);

  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      aria-labelledby={titleId}
      closedby={drawer ? 'any' : undefined}
      className={`text-left text-sm whitespace-normal text-ink shadow-xl backdrop:bg-scrim ${drawer ? 'h-dvh max-h-none w-64 bg-surface p-3' : 'card m-auto w-[28rem] max-w-[calc(100vw-2rem)] p-5'}`}
    >
      {open && (
        <>
          <h2 id={titleId} className={`mb-2 text-base font-semibold wrap-anywhere ${drawer ? 'px-2.5 py-1' : 'pr-6'}`}>
            {title}
          </h2>
          {children}
          <button
            type="button"
            aria-label={t('dismiss')}
            onClick={onClose}
            className="absolute top-3 right-3 rounded p-2 text-muted hover:text-ink"
          >
            <Icon name="cross" />
          </button>
        </>
      )}
    </dialog>
  );
}
