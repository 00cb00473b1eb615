'use client';

import { useRouter } from 'next/navigation';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useLanguage, useWords } from '../language';
import { useMay } from '../shell/providers';
import { Icon } from '../ui/icon';
import { droppedFiles } from './chosen-files';
import { UploadQueue } from './queue';
import { uploadWords } from './words';

const QueueContext = createContext<UploadQueue | null>(null);

export function useUploadQueue(): UploadQueue {
  const queue = use(QueueContext);
  if (!queue) throw new Error('Files can only be sent inside DropAnywhere.');
  return queue;
}

/** Holds the queue above the pages, so that sending goes on, and its results stay, while the reader looks around. */
export function DropAnywhere({ maxBytes, children }: { maxBytes: number; children: ReactNode }) {
  const t = useWords(uploadWords);
  const language = useLanguage();
  const [queue] = useState(() => new UploadQueue(maxBytes, language));
  // Entering a child comes before leaving its parent, so only a count tells when the window is left.
  const [depth, setDepth] = useState(0);
  const maySend = useMay('send');
  const router = useRouter();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onFiles(type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle?: (files: DataTransfer) => void) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle?.(event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal });
    }
    onFiles('dragenter', () => setDepth((count) => count + 1));
    onFiles('dragleave', () => setDepth((count) => Math.max(0, count - 1)));
    onFiles('dragover');
    onFiles('drop', async (transfer) => {
      setDepth(0);
      if (maySend) queue.add(await droppedFiles(transfer));
      if (window.location.pathname !== '/upload') router.push('/upload');
    });
    window.addEventListener('beforeunload', (event) => queue.read().busy && event.preventDefault(), { signal });
    return () => listening.abort();
  }, [queue, maySend, router]);

  return (
    <QueueContext value={queue}>
      {children}
      {depth > 0 && (
        <div className="pointer-events-none fixed inset-0 z-10 grid place-items-center bg-scrim p-4">
          <p className="card flex items-center gap-3 px-8 py-6 text-base font-medium shadow-xl">
            <Icon name={maySend ? 'upload' : 'cross'} className="size-5" />
            {maySend ? t('drop') : t('mayNot')}
          </p>
        </div>
      )}
    </QueueContext>
  );
}
