// What the palette offers, in its groups.
import type { ReactNode } from 'react';
import type { Answered, SearchResult } from '@/server/queries/views';
import type { Language } from '@/server/words';
import { cycleName, kindOf } from '../cycles/words';
import { DocumentStatus } from '../documents/status';
import { documentName } from '../documents/words';
import { formatsOf } from '../format';
import { Badge, TestBadge } from '../ui/badge';
import { Icon } from '../ui/icon';
import { href } from '../url';
import { searchWords } from './words';

export interface Place {
  href: string;
  label: string;
}

export interface Choice {
  id: string;
  /** Where it leads. One that leads nowhere copies its answer. */
  href?: string;
  answers?: Answered['answers'];
  content: ReactNode;
}

interface Group {
  id: string;
  heading?: string;
  choices: Choice[];
}

function Row({
  name,
  about,
  figure,
  children,
}: {
  name: string;
  about?: string | null;
  figure?: string | null;
  children: ReactNode;
}) {
  return (
    <>
      <span className="flex min-w-0 flex-1 gap-x-3 max-sm:flex-col sm:items-baseline">
        <span className="reference max-w-full shrink-0 truncate font-medium sm:max-w-56">{name}</span>
        <span className="truncate text-muted max-sm:text-xs">{about}</span>
      </span>
      <span className="flex shrink-0 items-end gap-x-3 gap-y-0.5 max-sm:flex-col-reverse sm:items-center">
        {figure && <span className="text-muted tabular-nums max-sm:text-xs">{figure}</span>}
        <span className="flex justify-end gap-1 sm:min-w-32">{children}</span>
      </span>
    </>
  );
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function placesFor(q: string, places: Place[]): Choice[] {
  return places
    .filter(({ label }) => ` ${plain(label)}`.includes(` ${plain(q)}`))
    .map((place) => ({ id: `place ${place.href}`, href: place.href, content: place.label }));
}

function found(q: string, result: SearchResult, language: Language): Group[] {
  const t = searchWords(language);
  const { money } = formatsOf(language);
  const cycles = result.items.map((cycle) => {
    const partner = cycle.side === 'buyer' ? (cycle.supplierName ?? cycle.supplier) : (cycle.buyerName ?? cycle.buyer);
    const about = [kindOf(cycle, language), partner].filter(Boolean).join(' · ');
    const content = (
      <Row
        key={cycle.id}
        name={cycleName(cycle)}
        about={about}
        figure={cycle.amount && money(cycle.amount, cycle.currency)}
      >
        <TestBadge test={cycle.test} />
        <Badge tone={cycle.phase}>{cycle.state}</Badge>
      </Row>
    );
    return { id: cycle.id, href: `/cycles/${cycle.id}`, answers: cycle.answers, content };
  });
  const documents = result.documents.map((document) => {
    const content = (
      <Row
        key={document.id}
        name={documentName(document)}
        about={document.sender}
        figure={document.total && money(document.total, document.currency)}
      >
        <DocumentStatus status={document.status} />
      </Row>
    );
    return { id: document.id, href: `/documents/${document.id}`, answers: document.answers, content };
  });
  const events = result.heldEvents.map(({ id, cites, event, answers }) => {
    const content = (
      <Row key={id} name={cites} about={event}>
        <Badge tone="late">{t('held')}</Badge>
      </Row>
    );
    return { id, href: href('/search', { q: cites }), answers, content };
  });
  const files = result.unreadableFiles.map(({ id, name, answers }) => {
    const content = (
      <Row key={id} name={name ?? t('unnamed')}>
        <Badge tone="error">{t('unreadable')}</Badge>
      </Row>
    );
    return { id, href: `/files/${id}`, answers, content };
  });
  const absence = result.absence && {
    id: 'absence',
    answers: result.absence.answers,
    content: (
      <>
        <Icon name="copy" />
        <span className="truncate">{t('absence', { q })}</span>
      </>
    ),
  };
  return [
    { id: 'cycles', heading: t('cycles'), choices: cycles },
    { id: 'unapplied', heading: t('unapplied'), choices: [...documents, ...events, ...files] },
    { id: 'absence', choices: absence ? [absence] : [] },
  ];
}

/** The first choice never depends on the results, so that Enter does the same however soon it is pressed. */
export function groupsFor(q: string, result: SearchResult | undefined, places: Place[], language: Language): Group[] {
  const t = searchWords(language);
  const all = {
    id: 'all',
    href: href('/search', { q }),
    content: (
      <>
        <Icon name="search" />
        <span className="truncate">{t('all', { q })}</span>
      </>
    ),
  };
  return [
    { id: 'places', heading: t('goTo'), choices: placesFor(q, places) },
    { id: 'all', choices: q ? [all] : [] },
    ...(result ? found(q, result, language) : []),
  ].filter(({ choices }) => choices.length > 0);
}
