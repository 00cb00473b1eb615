'use client';

import { type ReactNode, useEffect, useId, useRef } from 'react';

interface DialogProps {
  title: string;
  open: boolean;
  onClose(): void;
  children: ReactNode;
}

/** The browser's own modal dialog, which keeps the focus inside, closes on Escape and gives the focus back. */
export function Dialog({ title, open, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      aria-labelledby={titleId}
      className="card m-auto w-[28rem] max-w-[calc(100vw-2rem)] p-5 text-left text-sm whitespace-normal text-ink shadow-xl backdrop:bg-scrim"
    >
      {open && (
        <>
          <h2 id={titleId} className="mb-2 text-base font-semibold wrap-anywhere">
            {title}
          </h2>
          {children}
        </>
      )}
    </dialog>
  );
}
