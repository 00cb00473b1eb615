'use client';

import { useRouter } from 'next/navigation';
import type { ReferenceRow } from '@/server/reference/kinds';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { TextField } from '../reference/fields';
import { ImportDialog } from '../reference/import-dialog';
import { post } from '../reference/post';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { type Column, Table } from '../ui/table';

const PATH = '/reference/thresholds';
const KEYS = ['item', 'location', 'partner'] as const;
const FIGURES = ['minimum', 'maximum', 'pack', 'moq', 'safety', 'lead', 'review', 'price', 'currency'] as const;

const words = defineWords({
  title: ['Thresholds', 'Seuils'],
  item: ['Item', 'Article'],
  location: ['Location', 'Emplacement'],
  partner: ['Partner', 'Partenaire'],
  minimum: ['Reorder point', 'Point de commande'],
  maximum: ['Maximum', 'Maximum'],
  pack: ['Pack', 'Colisage'],
  moq: ['Minimum order', 'Commande minimum'],
  safety: ['Safety stock', 'Stock de sécurité'],
  lead: ['Lead days', 'Délai (jours)'],
  review: ['Report every (days)', 'Périodicité (jours)'],
  price: ['Price', 'Prix'],
  currency: ['Currency', 'Devise'],
  all: ['All', 'Tous'],
  actions: ['Actions', 'Actions'],
  add: ['Add', 'Ajouter'],
  correct: ['Correct', 'Corriger'],
  saveTitle: ['Thresholds of an item', 'Seuils d’un article'],
  saveEffect: [
    'What is left empty comes from the reports, or from observed demand. A position that this makes low is ordered at once.',
    'Ce qui reste vide vient des rapports ou de la demande observée. Une position qui devient basse est commandée aussitôt.',
  ],
  delete: ['Delete', 'Supprimer'],
  deleteTitle: ['Delete the thresholds of {item}', 'Supprimer les seuils de {item}'],
  deleteEffect: [
    'Its positions go back to the thresholds of their reports, or to those from observed demand.',
    'Ses positions reprennent les seuils de leurs rapports, ou ceux de la demande observée.',
  ],
  importTitle: ['Import thresholds', 'Importer des seuils'],
  replaces: ['Also delete the thresholds that the file lacks', 'Supprimer aussi les seuils absents du fichier'],
  layout: [
    'A CSV file with a column item, and any of location, partner, reorder point, maximum, pack, minimum order, safety stock, lead days, report days, price and currency. If a row is at fault, nothing changes. A position that it makes low is ordered at once.',
    'Un fichier CSV avec une colonne article et, au choix, emplacement, partenaire, point de commande, maximum, colisage, commande minimum, stock de sécurité, délai, périodicité, prix et devise. Si une ligne est fautive, rien ne change. Une position qui devient basse est commandée aussitôt.',
  ],
  imported: [
    'Rows imported: {rows, number}. Positions changed: {positions, number}.',
    'Lignes importées : {rows, number}. Positions modifiées : {positions, number}.',
  ],
});

export function ImportThresholds() {
  const t = useWords(words);
  return (
    <ImportDialog<{ rows: number; positions: number; ignoredColumns: string[] }>
      title={t('importTitle')}
      path={PATH}
      replaces={t('replaces')}
      report={({ rows, positions }) => t('imported', { rows, positions })}
    >
      {t('layout')}
    </ImportDialog>
  );
}

/** Three decimals alone would be taken for thousands. */
const editable = (value?: string | null): string => value?.replace(/\.\d{3}$/, '$&0') ?? '';

export function SaveThresholds({ row, stored }: { row: ReferenceRow; stored?: boolean }) {
  const [t, router] = [useWords(words), useRouter()];
  const fields = (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-3 [&_label]:truncate [&_label]:text-xs">
      {KEYS.map((name) => (
        <TextField
          key={name}
          name={name}
          label={t(name)}
          required={name === 'item'}
          placeholder={name === 'item' ? undefined : t('all')}
          readOnly={stored}
          defaultValue={row[name] ?? ''}
        />
      ))}
      {FIGURES.map((name) => (
        <TextField key={name} name={name} label={t(name)} defaultValue={editable(row[name])} />
      ))}
    </div>
  );
  return (
    <ActionDialog
      label={t(stored ? 'correct' : 'add')}
      title={t('saveTitle')}
      primary={!stored && row.item !== undefined}
      fields={fields}
      action={(_, form) => post(`${PATH}/save`, Object.fromEntries(form)).finally(router.refresh)}
    >
      {t('saveEffect')}
    </ActionDialog>
  );
}

const keyOf = (row: ReferenceRow) => Object.fromEntries(KEYS.map((name) => [name, row[name]]));

export function ThresholdTable({ rows }: { rows: ReferenceRow[] }) {
  const [t, format, router, mayEdit] = [useWords(words), useFormat(), useRouter(), useMay('resolve')];
  const columns: Column<ReferenceRow>[] = [
    ...KEYS.map((name) => ({
      title: t(name),
      cell: (row: ReferenceRow) => (
        <span className={row[name] ? 'reference' : 'text-muted'}>{row[name] || t('all')}</span>
      ),
    })),
    ...FIGURES.map((name) => ({
      title: t(name),
      figure: true,
      cell: (row: ReferenceRow) => row[name] && format.decimal(row[name], name === 'price' ? 2 : 0),
    })),
    {
      title: t('actions'),
      figure: true,
      cell: (row) =>
        mayEdit && (
          <div className="inline-flex gap-2">
            <SaveThresholds row={row} stored />
            <ActionDialog
              label={t('delete')}
              title={t('deleteTitle', { item: row.item ?? '' })}
              action={() => post(`${PATH}/delete`, keyOf(row)).finally(router.refresh)}
            >
              {t('deleteEffect')}
            </ActionDialog>
          </div>
        ),
    },
  ];
  return <Table label={t('title')} columns={columns} rows={rows} rowKey={(row) => JSON.stringify(keyOf(row))} />;
}
