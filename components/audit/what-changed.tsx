'use client';

import type { Change } from '@/server/operations/seen';
import { defineWords } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { TONES } from '../ui/badge';
import { actionWords } from './words';

const words = defineWords({
  title: [
    'Nothing was done: this changed after you opened it.',
    'Rien n’a été fait : cet élément a changé entre-temps.',
  ],
  next: [
    'Go back, and look again before you decide.',
    'Revenez en arrière et examinez-le de nouveau avant de décider.',
  ],
  quoted: ['“{reason}”', '« {reason} »'],
});

export function ChangeLine({ change: { by, action, at, reason, state } }: { change: Change }) {
  const t = useWords(words);
  return (
    <>
      <span className="font-medium">{by}</span> · {actionWords(action, useLanguage())}
      {state && ` → ${state}`} · <Timestamp at={at} /> {reason && t('quoted', { reason })}
    </>
  );
}

export function WhatChanged({ changes }: { changes: Change[] }) {
  const t = useWords(words);
  return (
    <div role="alert" className={`grid gap-1.5 rounded-md px-3 py-2.5 wrap-anywhere ${TONES.late}`}>
      <p className="font-medium">{t('title')}</p>
      <ul className="grid gap-1 text-ink">
        {changes.map((change) => (
          <li key={`${change.at} ${change.action} ${change.state}`}>
            <ChangeLine change={change} />
          </li>
        ))}
      </ul>
      <p className="text-xs">{t('next')}</p>
    </div>
  );
}
