'use client';

import { useRouter } from 'next/navigation';
import { type SubmitEvent, useState } from 'react';
import type { ReferenceKind, ReferenceRow } from '@/server/reference/kinds';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { Dialog } from '../ui/dialog';
import { Failure } from '../ui/failure';
import { type Column, Table } from '../ui/table';
import { useAction } from '../ui/use-action';
import { TextField } from './fields';
import { ImportDialog } from './import-dialog';
import { post } from './post';
import { referenceWords } from './words';

type Hinted = 'identifier' | 'item' | 'supplier' | 'pack';

const FIELDS: Record<
  ReferenceKind,
  {
    name: 'code' | 'name' | 'description' | Hinted;
    hint?: `${Hinted}Hint`;
    isKey?: true;
    required?: true;
    prose?: true;
  }[]
> = {
  suppliers: [
    { name: 'identifier', hint: 'identifierHint', isKey: true, required: true },
    { name: 'code', required: true },
    { name: 'name', prose: true },
  ],
  items: [
    { name: 'item', hint: 'itemHint', isKey: true, required: true },
    { name: 'supplier', hint: 'supplierHint', isKey: true },
    { name: 'code', required: true },
    { name: 'description', prose: true },
    { name: 'pack', hint: 'packHint' },
  ],
};

export function ImportReference({ kind }: { kind: ReferenceKind }) {
  const t = useWords(referenceWords);
  return (
    <ImportDialog<{ rows: number; retried: number; ignoredColumns: string[] }>
      title={t('importOf', { kind })}
      path={`/reference/${kind}`}
      replaces={t('replaces', { kind })}
      report={({ rows, retried }) => t('imported', { rows }) + t('retried', { count: retried })}
    >
      {t('importHow', { columns: FIELDS[kind].map(({ name }) => name).join(', ') })}
    </ImportDialog>
  );
}

/** Adds a row, or with `onSaved` corrects the one given. */
export function RowForm({ kind, row, onSaved }: { kind: ReferenceKind; row: ReferenceRow; onSaved?(): void }) {
  const t = useWords(referenceWords);
  const [saved, setSaved] = useState('');
  const { run, pending, failure } = useAction();
  const router = useRouter();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    setSaved('');
    run(async () => {
      const posted = await post<{ retried: number }>(`/reference/${kind}/save`, Object.fromEntries(new FormData(form)));
      if (!posted.answer) return posted;
      setSaved(t('saved') + t('retried', { count: posted.answer.retried }));
      form.reset();
      router.refresh();
      return posted;
    }, onSaved);
  }

  return (
    <form onSubmit={submit} className={`grid gap-3 ${onSaved ? '' : 'p-4 sm:grid-cols-3 lg:grid-cols-5'}`}>
      {FIELDS[kind].map(({ name, hint, isKey, required }) => (
        <TextField
          key={name}
          name={name}
          label={t(name)}
          hint={hint && t(hint)}
          required={required}
          readOnly={isKey && onSaved !== undefined}
          defaultValue={row[name] ?? ''}
        />
      ))}
      <div className="col-span-full flex flex-wrap items-center gap-3">
        <button type="submit" className="button button-primary" disabled={pending}>
          {t('save')}
        </button>
        {onSaved && (
          <button type="button" className="button" onClick={onSaved}>
            {t('back')}
          </button>
        )}
        <span aria-live="polite" className="text-done">
          {saved}
        </span>
        <Failure message={failure} />
      </div>
    </form>
  );
}

const keyOf = (kind: ReferenceKind, row: ReferenceRow): ReferenceRow =>
  Object.fromEntries(FIELDS[kind].filter(({ isKey }) => isKey).map(({ name }) => [name, row[name]]));

function RowActions({ kind, row }: { kind: ReferenceKind; row: ReferenceRow }) {
  const t = useWords(referenceWords);
  const [open, setOpen] = useState(false);
  const router = useRouter();
  const key = keyOf(kind, row);
  const [name] = Object.values(key);
  const close = () => setOpen(false);
  return (
    <div className="inline-flex gap-2">
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('correct')}
      </button>
      <Dialog title={`${t('correct')} ${name}`} open={open} onClose={close}>
        <RowForm kind={kind} row={row} onSaved={close} />
      </Dialog>
      <ActionDialog
        label={t('delete')}
        title={`${t('delete')} ${name}`}
        action={() => post(`/reference/${kind}/delete`, key).finally(router.refresh)}
      >
        {t('deleteDoes', { name: name ?? '', code: row.code ?? '' })}
      </ActionDialog>
    </div>
  );
}

export function ReferenceTable({ kind, rows }: { kind: ReferenceKind; rows: ReferenceRow[] }) {
  const t = useWords(referenceWords);
  const mayEdit = useMay('resolve');
  const columns: Column<ReferenceRow>[] = [
    ...FIELDS[kind].map(({ name, prose }) => ({
      title: t(name),
      prose,
      cell: (row: ReferenceRow) => row[name] && <span className={prose ? '' : 'reference'}>{row[name]}</span>,
    })),
    { title: t('actions'), figure: true, cell: (row) => mayEdit && <RowActions kind={kind} row={row} /> },
  ];
  return (
    <Table
      label={t('table', { kind })}
      columns={columns}
      rows={rows}
      rowKey={(row) => JSON.stringify(keyOf(kind, row))}
    />
  );
}
