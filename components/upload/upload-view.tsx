'use client';

import { type ChangeEvent, useSyncExternalStore } from 'react';
import { useWords } from '../language';
import { Section } from '../ui/layout';
import { Callout, Placeholder } from '../ui/notice';
import { pickedFiles } from './chosen-files';
import { useUploadQueue } from './drop-anywhere';
import type { Upload } from './queue';
import { UploadRow } from './upload-row';
import { uploadWords } from './words';

function Picker({ label, folder }: { label: string; folder?: boolean }) {
  const queue = useUploadQueue();
  function pick({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files) queue.add(pickedFiles(target.files));
    // Or else choosing the same file again would change nothing.
    target.value = '';
  }
  return (
    <label
      className={`button cursor-pointer outline-offset-1 outline-accent has-focus-visible:outline-2 ${folder ? '' : 'button-primary'}`}
    >
      {label}
      <input type="file" multiple onChange={pick} className="sr-only" {...(folder && { webkitdirectory: '' })} />
    </label>
  );
}

/** Such as `3 files: 1 unreadable, 4 documents applied, 1 document held`. */
function tally(uploads: Upload[], t: ReturnType<typeof uploadWords>): string {
  const counts = new Map<string, number>();
  const count = (outcome: string) => counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  for (const { sent } of uploads) {
    if (sent?.failure) count('unsent');
    else if (sent?.documents.length === 0) count('unreadable');
    for (const { status } of sent?.documents ?? []) count(status);
  }
  const outcomes = [...counts].map(([outcome, times]) => t('outcome', { outcome, count: times }));
  return `${t('files', { count: uploads.length })} ${outcomes.join(', ')}`;
}

export function UploadView() {
  const t = useWords(uploadWords);
  const queue = useUploadQueue();
  const { uploads, busy, stale } = useSyncExternalStore(queue.subscribe, queue.read, queue.read);
  const finished = uploads.filter(({ sent }) => sent).length;
  const pickers = (
    <>
      <Picker label={t('chooseFiles')} />
      <Picker label={t('chooseFolder')} folder />
    </>
  );
  return (
    <>
      <div className="card border-dashed border-edge">
        <Placeholder icon="upload" tone="running" title={t('dropAnywhere')} action={pickers}>
          {t('anyOrder')}
        </Placeholder>
      </div>
      {stale && (
        <Callout tone="late">
          {t('stale')} {stale}
        </Callout>
      )}
      {uploads.length > 0 && (
        <Section title={t('results')}>
          <div className="flex min-h-12 items-center justify-between gap-4 border-b px-4 py-2">
            <p role="status" className="font-medium">
              {busy ? t('progress', { finished, count: uploads.length }) : tally(uploads, t)}
            </p>
            {busy ? (
              <progress aria-label={t('sent')} value={finished} max={uploads.length} className="w-1/3 accent-accent" />
            ) : (
              <button type="button" className="button" onClick={() => queue.clear()}>
                {t('clear')}
              </button>
            )}
          </div>
          <ul className="divide-y">
            {uploads.map((upload) => (
              <UploadRow key={upload.key} upload={upload} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
