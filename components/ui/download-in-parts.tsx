'use client';

import { type MouseEvent, type ReactNode, useState } from 'react';
import { useWords } from '../language';
import { explainFailure, UNREACHABLE } from '../live/api';
import { Dialog } from './dialog';
import { Failure } from './failure';
import { Icon } from './icon';
import { type Outcome, useAction } from './use-action';
import { uiWords } from './words';

async function save(response: Response): Promise<void> {
  const [, download = ''] = /filename="(.*?)"/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download }).click();
  URL.revokeObjectURL(href);
}

/** A link to an export that can be imported again. If one file cannot hold it, it offers each part. */
export function DownloadInParts({
  href,
  className,
  children,
}: {
  href: string;
  className: string;
  children: ReactNode;
}) {
  const t = useWords(uiWords);
  const [parts, setParts] = useState(0);
  const [open, setOpen] = useState(false);
  const { run, pending, failure } = useAction();

  async function download(): Promise<Outcome> {
    const response = await fetch(href);
    if (response.ok) return save(response).then(() => ({}));
    const problem = await response.json().catch(() => null);
    setParts(problem?.parts ?? 0);
    setOpen(true);
    return problem?.parts ? {} : { refusal: explainFailure(response.status, problem) };
  }

  function start(event: MouseEvent) {
    event.preventDefault();
    if (pending) return;
    setParts(0);
    run(() =>
      download().catch(() => {
        setOpen(true);
        return { refusal: UNREACHABLE };
      }),
    );
  }

  return (
    <>
      <a href={href} download onClick={start} aria-busy={pending} className={className}>
        {pending ? t('preparing') : children}
      </a>
      <Dialog title={parts ? t('inParts', { parts }) : t('notExported')} open={open} onClose={() => setOpen(false)}>
        <Failure message={failure} />
        {parts > 0 && (
          <>
            <p className="mb-4 text-muted">{t('inPartsWhy')}</p>
            <div className="flex flex-wrap gap-2">
              {Array.from({ length: parts }, (_, index) => index + 1).map((part) => (
                <a key={part} href={`${href}${href.includes('?') ? '&' : '?'}part=${part}`} download className="button">
                  <Icon name="download" />
                  {t('part', { part, parts })}
                </a>
              ))}
            </div>
          </>
        )}
      </Dialog>
    </>
  );
}
