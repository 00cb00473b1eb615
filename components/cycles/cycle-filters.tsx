'use client';

import { type SubmitEvent, useState } from 'react';
import { processTitle } from '@/server/processes/vocabularies';
import { defineWords } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { Dialog } from '../ui/dialog';
import { FilterChips } from '../ui/filter-chips';
import { FilterSelect } from '../ui/filter-select';
import { Icon } from '../ui/icon';
import { useRefine } from '../ui/use-refine';
import type { Filters } from '../url';
import { filterWords } from './filter-words';

const words = defineWords({
  age: ['Age', 'Ancienneté'],
  olderThan: [
    'Over {days, plural, one {a day} other {# days}} in its state',
    'Plus de {days, plural, one {# jour} other {# jours}} dans son état',
  ],
  deadline: ['Deadline', 'Échéance'],
  overdue: ['Overdue', 'En retard'],
  dueWithin: [
    'Late, or due in {days, plural, one {a day} other {# days}}',
    'En retard, ou dû sous {days, plural, one {# jour} other {# jours}}',
  ],
  health: ['Health', 'Santé'],
  escalated: ['Escalated', 'Escaladé'],
  calm: ['Not escalated', 'Non escaladé'],
  more: ['More filters', 'Autres filtres'],
  running: ['Running', 'En cours'],
  error: ['In error', 'En erreur'],
  done: ['Done', 'Terminé'],
  cancelled: ['Cancelled', 'Annulé'],
  any: ['Any', 'Indifférent'],
  yes: ['Yes', 'Oui'],
  no: ['No', 'Non'],
  inUtc: ['Days start at midnight UTC.', 'Les jours commencent à minuit UTC.'],
  apply: ['Apply', 'Appliquer'],
  order: ['Order', 'Tri'],
  oldest: ['Longest in its state', 'Le plus ancien dans son état'],
  soonest: ['Nearest deadline', 'Échéance la plus proche'],
  dearest: ['Largest amount', 'Montant le plus élevé'],
  newest: ['Newest first', 'Le plus récent d’abord'],
});

interface CycleFiltersProps {
  filters: Filters;
  /** The states of each process. */
  processes: Record<string, string[]>;
  /** Names by identifier. */
  partners: [string, string][];
}

export function CycleFilters({ filters, processes, partners }: CycleFiltersProps) {
  const [t, names, language] = [useWords(words), useWords(filterWords), useLanguage()];
  const states = Object.entries(processes).flatMap(([name, all]) => (name === (filters.process ?? name) ? all : []));
  const ages = Object.fromEntries([1, 7, 30].map((days) => [`now-${days}d`, t('olderThan', { days })]));
  const deadlines = {
    now: t('overdue'),
    ...Object.fromEntries([1, 7].map((days) => [`now+${days}d`, t('dueWithin', { days })])),
  };
  // A day or an instant shows as a chip, and leaves its select at rest.
  const preset = (name: string, options: object) => Object.hasOwn(options, String(filters[name]));
  const select = (name: string, label: string, options: Record<string, string> | [string, string][], shown = true) => (
    <FilterSelect name={name} label={label} options={options} filters={filters} resting={!shown} />
  );
  const controlled = [
    'process',
    'state',
    'partner',
    'escalated',
    preset('sinceTo', ages) && 'sinceTo',
    preset('dueTo', deadlines) && 'dueTo',
  ];
  const phases = { running: t('running'), error: t('error'), done: t('done'), cancelled: t('cancelled') };
  return (
    <div className="flex flex-wrap items-center gap-2">
      {select(
        'process',
        names('process'),
        Object.keys(processes).map((name): [string, string] => [name, processTitle(name, language)]),
      )}
      {select('state', names('state'), Object.fromEntries(states.map((state) => [state, state])))}
      {select('partner', names('partner'), partners)}
      {select('sinceTo', t('age'), ages, preset('sinceTo', ages))}
      {select('dueTo', t('deadline'), deadlines, preset('dueTo', deadlines))}
      {select('escalated', t('health'), { true: t('escalated'), false: t('calm') })}
      <span className="contents lg:hidden">
        <FilterSelect
          name="sort"
          label={t('order')}
          none={t('newest')}
          options={{ since: t('oldest'), deadline: t('soonest'), '-amount': t('dearest') }}
          filters={filters}
        />
      </span>
      <MoreFilters filters={filters} phases={phases} />
      <FilterChips
        filters={filters}
        except={controlled}
        label={(name) => (names.has(name as 'key') ? names(name as 'key') : name)}
        values={{ ...phases, true: t('yes'), false: t('no') }}
      />
    </div>
  );
}

const TYPED = {
  minAmount: 'number',
  maxAmount: 'number',
  sinceFrom: 'date',
  sinceTo: 'date',
  dueFrom: 'date',
  dueTo: 'date',
  currency: 'text',
} as const;

function MoreFilters({ filters, phases }: { filters: Filters; phases: Record<string, string> }) {
  const [t, names] = [useWords(words), useWords(filterWords)];
  const [open, setOpen] = useState(false);
  const [changed, setChanged] = useState<Filters>({});
  const refine = useRefine(filters);
  const close = () => {
    setOpen(false);
    setChanged({});
  };
  // Only what was touched is sent, since a field for a day cannot show an instant.
  const bind = (name: string) => ({
    defaultValue: String(filters[name] ?? ''),
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      setChanged({ ...changed, [name]: name === 'currency' ? value.trim().toUpperCase() : value }),
    className: 'field w-full',
  });
  const choices = {
    phase: phases,
    test: { true: t('yes'), false: t('no') },
    approval: { true: t('yes'), false: t('no') },
  };

  function submit(event: SubmitEvent) {
    event.preventDefault();
    refine(changed);
    close();
  }

  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} className="button button-quiet">
        <Icon name="filter" />
        {t('more')}
      </button>
      <Dialog title={t('more')} open={open} onClose={close}>
        <form onSubmit={submit} className="grid grid-cols-2 gap-3">
          {(Object.keys(TYPED) as (keyof typeof TYPED)[]).map((name) => (
            <label key={name} className="grid gap-1">
              <span className="text-xs text-muted">{names(name)}</span>
              <input type={TYPED[name]} step={TYPED[name] === 'number' ? 'any' : undefined} {...bind(name)} />
            </label>
          ))}
          {(['phase', 'test', 'approval'] as const).map((name) => (
            <label key={name} className="grid gap-1">
              <span className="text-xs text-muted">{names(name)}</span>
              <select {...bind(name)}>
                <option value="">{t('any')}</option>
                {Object.entries(choices[name]).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          ))}
          <p className="self-center text-xs text-muted">{t('inUtc')}</p>
          <button type="submit" className="button button-primary justify-self-end">
            {t('apply')}
          </button>
        </form>
      </Dialog>
    </>
  );
}
