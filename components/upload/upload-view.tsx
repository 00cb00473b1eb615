'use client';

import { type ChangeEvent, useSyncExternalStore } from 'react';
import { STATUS_TONES } from '../documents/words';
import { counted, formatCount } from '../format';
import { Section } from '../ui/layout';
import { Callout, Placeholder } from '../ui/notice';
import { pickedFiles } from './chosen-files';
import { useUploadQueue } from './drop-anywhere';
import type { Upload } from './queue';
import { UploadRow } from './upload-row';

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
function tally(uploads: Upload[]): string {
  const counts = new Map<string, number>();
  const count = (outcome: string) => counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  for (const { sent } of uploads) {
    if (sent?.failure) count('not sent');
    else if (sent?.documents.length === 0) count('unreadable');
    for (const { status } of sent?.documents ?? []) count(status);
  }
  const outcomes = [...counts].map(
    ([outcome, times]) => `${outcome in STATUS_TONES ? counted(times, 'document') : formatCount(times)} ${outcome}`,
  );
  return `${counted(uploads.length, 'file')}: ${outcomes.join(', ')}`;
}

export function UploadView() {
  const queue = useUploadQueue();
  const { uploads, busy, stale } = useSyncExternalStore(queue.subscribe, queue.read, queue.read);
  const finished = uploads.filter(({ sent }) => sent).length;
  const pickers = (
    <>
      <Picker label="Choose files" />
      <Picker label="Choose a folder" folder />
    </>
  );
  return (
    <>
      <div className="card border-dashed border-edge">
        <Placeholder icon="upload" tone="running" title="Drop files or folders on any page" action={pickers}>
          Send them as your partners do, in any order. A document sent twice changes nothing.
        </Placeholder>
      </div>
      {stale && <Callout tone="late">A document shown as held may have been applied since. {stale}</Callout>}
      {uploads.length > 0 && (
        <Section title="Results">
          <div className="flex min-h-12 items-center justify-between gap-4 border-b px-4 py-2">
            <p role="status" className="font-medium">
              {busy ? `Sent ${formatCount(finished)} of ${counted(uploads.length, 'file')}` : tally(uploads)}
            </p>
            {busy ? (
              <progress aria-label="Files sent" value={finished} max={uploads.length} className="w-1/3 accent-accent" />
            ) : (
              <button type="button" className="button" onClick={() => queue.clear()}>
                Clear the list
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
