'use client';

import { type ReactNode, type SubmitEvent, useState } from 'react';
import { WhatChanged } from '../audit/what-changed';
import { useWords } from '../language';
import { Dialog } from './dialog';
import { Failure } from './failure';
import { type Outcome, useAction } from './use-action';
import { uiWords } from './words';

interface ActionProps {
  /** The words on the button. */
  label: string;
  /** Those on the button that confirms, where they differ. */
  confirm?: string;
  title: string;
  /** The label of the text that must be given with it, if any. */
  asks?: string;
  /** Further named controls, whose values reach the action in `form`. */
  fields?: ReactNode;
  /** It is what the page is most likely opened for. */
  primary?: boolean;
  /** The version of its subject. The action gets it as it was when the dialog opened, whatever has refreshed since. */
  seen?: number;
  action(text: string, form: FormData, seen: number): Promise<Outcome>;
  /** Its consequences. */
  children: ReactNode;
}

/** A button that says what will happen, and asks why, before it changes anything. */
export function ActionDialog({ title, primary, ...form }: ActionProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button
        type="button"
        className={primary ? 'button button-primary' : 'button'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {form.label}
      </button>
      <Dialog title={title} open={open} onClose={close}>
        <ActionForm {...form} close={close} />
      </Dialog>
    </>
  );
}

export function ActionForm({
  label,
  confirm = label,
  asks,
  fields,
  seen = 0,
  action,
  children,
  close,
}: Omit<ActionProps, 'title'> & { close(): void }) {
  const [text, setText] = useState('');
  const [firstSeen] = useState(seen);
  const { run, pending, failure, changes } = useAction();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    run(() => action(text, form, firstSeen), close);
  }

  return (
    <form onSubmit={submit} className="grid gap-4">
      <p className="text-muted wrap-anywhere">{children}</p>
      {fields}
      {asks && (
        <label className="grid gap-1">
          <span className="font-medium">{asks}</span>
          <textarea
            required
            rows={3}
            maxLength={1000}
            value={text}
            onChange={(event) => setText(event.target.value)}
            className="field"
          />
        </label>
      )}
      {changes ? <WhatChanged changes={changes} /> : <Failure message={failure} />}
      <div className="flex justify-end gap-2">
        <button type="button" className="button" onClick={close}>
          {useWords(uiWords)('back')}
        </button>
        <button type="submit" className="button button-primary" disabled={pending || changes !== undefined}>
          {confirm}
        </button>
      </div>
    </form>
  );
}
