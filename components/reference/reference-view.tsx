'use client';

import { useRouter } from 'next/navigation';
import { type SubmitEvent, useState } from 'react';
import type { ReferenceKind, ReferenceRow } from '@/server/reference/kinds';
import { formatCount } from '../format';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { Dialog } from '../ui/dialog';
import { Failure } from '../ui/notice';
import { type Column, Table } from '../ui/table';
import { useAction } from '../ui/use-action';
import { TextField } from './fields';
import { ImportDialog } from './import-dialog';
import { post } from './post';

const FIELDS: Record<
  ReferenceKind,
  { name: string; label: string; hint?: string; isKey?: true; required?: true; prose?: true }[]
> = {
  suppliers: [
    { name: 'identifier', label: 'Identifier', hint: 'As its invoices write it', isKey: true, required: true },
    { name: 'code', label: 'ERP code', required: true },
    { name: 'name', label: 'Name', prose: true },
  ],
  items: [
    { name: 'item', label: 'Item', hint: "A GTIN, or the supplier's code", isKey: true, required: true },
    { name: 'supplier', label: 'Supplier', hint: 'Empty for every supplier', isKey: true },
    { name: 'code', label: 'ERP code', required: true },
    { name: 'description', label: 'Description', prose: true },
    { name: 'pack', label: 'Pack', hint: 'Eaches in a case' },
  ],
};

const retriedWords = (count: number): string => (count > 0 ? ` Invoices tried again: ${formatCount(count)}.` : '');

export function ImportReference({ kind }: { kind: ReferenceKind }) {
  return (
    <ImportDialog<{ rows: number; retried: number; ignoredColumns: string[] }>
      title={`Import ${kind}`}
      path={`/reference/${kind}`}
      replaces={`Also delete the ${kind} that the file lacks`}
      report={({ rows, retried }) => `Rows imported: ${formatCount(rows)}.${retriedWords(retried)}`}
    >
      A CSV file with the columns {FIELDS[kind].map(({ name }) => name).join(', ')}. If a row is at fault, nothing
      changes.
    </ImportDialog>
  );
}

/** Adds a row, or with `onSaved` corrects the one given. */
export function RowForm({ kind, row, onSaved }: { kind: ReferenceKind; row: ReferenceRow; onSaved?(): void }) {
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
      setSaved(`Saved.${retriedWords(posted.answer.retried)}`);
      form.reset();
      router.refresh();
      return posted;
    }, onSaved);
  }

  return (
    <form onSubmit={submit} className={`grid gap-3 ${onSaved ? '' : 'p-4 sm:grid-cols-3 lg:grid-cols-5'}`}>
      {FIELDS[kind].map(({ name, label, hint, isKey, required }) => (
        <TextField
          key={name}
          {...{ name, label, hint, required }}
          readOnly={isKey && onSaved !== undefined}
          defaultValue={row[name] ?? ''}
        />
      ))}
      <div className="col-span-full flex flex-wrap items-center gap-3">
        <button type="submit" className="button button-primary" disabled={pending}>
          Save
        </button>
        {onSaved && (
          <button type="button" className="button" onClick={onSaved}>
            Back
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
  const [open, setOpen] = useState(false);
  const router = useRouter();
  const key = keyOf(kind, row);
  const [name] = Object.values(key);
  const close = () => setOpen(false);
  return (
    <div className="inline-flex gap-2">
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Correct
      </button>
      <Dialog title={`Correct ${name}`} open={open} onClose={close}>
        <RowForm kind={kind} row={row} onSaved={close} />
      </Dialog>
      <ActionDialog
        label="Delete"
        title={`Delete ${name}`}
        action={() => post(`/reference/${kind}/delete`, key).finally(router.refresh)}
      >
        Invoices that name {name} will no longer get the code {row.code}.
      </ActionDialog>
    </div>
  );
}

export function ReferenceTable({ kind, rows }: { kind: ReferenceKind; rows: ReferenceRow[] }) {
  const mayEdit = useMay('resolve');
  const columns: Column<ReferenceRow>[] = [
    ...FIELDS[kind].map(({ name, label, prose }) => ({
      title: label,
      prose,
      cell: (row: ReferenceRow) => row[name] && <span className={prose ? '' : 'reference'}>{row[name]}</span>,
    })),
    { title: 'Actions', figure: true, cell: (row) => mayEdit && <RowActions kind={kind} row={row} /> },
  ];
  return (
    <Table
      label={`Reference ${kind}`}
      columns={columns}
      rows={rows}
      rowKey={(row) => JSON.stringify(keyOf(kind, row))}
    />
  );
}
