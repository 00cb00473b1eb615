import { defineWords, type Phrase } from '@/server/words';
import { useFormat, useLanguage, useWords } from '../language';
import { Subject } from '../ui/cells';
import { Section } from '../ui/layout';
import { lookUp } from './common-words';
import type { PanelProps } from './panels';
import { CycleStatus, NextStep } from './status';
import { cycleName, cycleNote, kindOf } from './words';

const words = defineWords({ title: ['Linked cycles', 'Cycles liés'] });

const LINKS: Record<string, Phrase> = {
  matches: ['matches', 'concorde'],
  'its cart': ['its cart', 'son panier'],
  'from this cart': ['from this cart', 'issue de ce panier'],
  waits: ['waits', 'en attente'],
  'does not match': ['does not match', 'ne concorde pas'],
  'is cited': ['is cited', 'citée'],
  'is cancelled': ['is cancelled', 'annulée'],
};

export function Related({ cycle: { related, links = [] } }: PanelProps) {
  const [t, format, language] = [useWords(words), useFormat(), useLanguage()];
  return (
    related.length > 0 && (
      <Section title={t('title')}>
        <ul className="divide-y text-[0.8125rem] leading-5">
          {related.map((other) => {
            const link = links.find(({ cycle }) => cycle === other.id)?.note;
            return (
              <li key={other.id} className="grid gap-0.5 px-4 py-2.5 wrap-anywhere">
                <div className="flex flex-wrap justify-between gap-x-3 gap-y-1">
                  <Subject href={`/cycles/${other.id}`} name={cycleName(other)} test={other.test} />
                  <CycleStatus cycle={other} />
                </div>
                <p className="flex justify-between gap-x-3 text-muted">
                  {[kindOf(other, language), link && (lookUp(LINKS, link, language) ?? link)]
                    .filter(Boolean)
                    .join(' · ')}
                  <span className="whitespace-nowrap text-ink tabular-nums">
                    {other.amount && format.money(other.amount, other.currency)}
                  </span>
                </p>
                <p className="text-muted empty:hidden">{cycleNote(other, language) ?? <NextStep cycle={other} />}</p>
              </li>
            );
          })}
        </ul>
      </Section>
    )
  );
}
