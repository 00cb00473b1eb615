'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useWords } from '../language';
import { Dialog } from '../ui/dialog';
import { Failure } from '../ui/failure';
import { useAction } from '../ui/use-action';
import { href } from '../url';
import { Tick } from './fields';
import { post } from './post';
import { referenceWords } from './words';

interface ImportProps<Answer> {
  title: string;
  path: string;
  /** The words for replacing all that is stored, where that can be done. */
  replaces?: string;
  report(answer: Answer): ReactNode;
  /** What the file must hold. */
  children: ReactNode;
}

type Imported = { ignoredColumns: string[] };

export function ImportDialog<Answer extends Imported>({ title, ...form }: ImportProps<Answer>) {
  const t = useWords(referenceWords);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('import')}
      </button>
      <Dialog title={title} open={open} onClose={close}>
        <ImportForm {...form} close={close} />
      </Dialog>
    </>
  );
}

function ImportForm<Answer extends Imported>({
  path,
  replaces,
  report,
  children,
  close,
}: Omit<ImportProps<Answer>, 'title'> & { close(): void }) {
  const t = useWords(referenceWords);
  const [answer, setAnswer] = useState<Answer>();
  const { run, pending, failure } = useAction();
  const router = useRouter();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    run(async () => {
      const posted = await post<Answer>(
        href(path, { replace: form.has('replace') || undefined }),
        form.get('file') as File,
      );
      setAnswer(posted.answer);
      return posted;
    }, router.refresh);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4 whitespace-pre-line">
      {answer ? (
        <div role="status" className="grid grid-cols-1 gap-2 wrap-anywhere">
          {report(answer)}
          {answer.ignoredColumns.length > 0 && <p>{t('ignored', { columns: answer.ignoredColumns.join(', ') })}</p>}
        </div>
      ) : (
        <>
          <p className="text-muted">{children}</p>
          <input
            type="file"
            name="file"
            required
            aria-label={t('file')}
            className="field w-full file:mr-3 file:font-medium"
          />
          {replaces && <Tick name="replace" label={replaces} />}
          <Failure message={failure} />
        </>
      )}
      <div className="flex justify-end gap-2">
        <button type="button" className="button" onClick={close}>
          {answer ? t('close') : t('back')}
        </button>
        {!answer && (
          <button type="submit" className="button button-primary" disabled={pending}>
            {t('import')}
          </button>
        )}
      </div>
    </form>
  );
}
