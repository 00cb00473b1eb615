import type { Excerpt } from '@/app/excerpt';
import { formatBytes } from '../format';
import { API } from '../live/api';
import { Section } from '../ui/layout';

export function RawText({ file, excerpt, unmasked }: { file: string; excerpt: Excerpt; unmasked: boolean }) {
  const download = (
    <>
      Passwords and bank accounts are masked.{' '}
      <a href={`${API}/interchanges/${file}/content`} download className="link underline">
        {unmasked ? 'Download the original, unmasked' : 'Download the file'}
      </a>
    </>
  );
  return (
    <Section title="Raw text of the file" aside={download}>
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        className="max-h-[32rem] overflow-auto rounded-lg px-4 py-3 text-xs leading-5 whitespace-pre-wrap wrap-anywhere"
      >
        {excerpt.text || 'The file is empty.'}
      </pre>
      {excerpt.shown < excerpt.size && (
        <p className="border-t px-4 py-2 text-muted">
          This is the first {formatBytes(excerpt.shown)} of {formatBytes(excerpt.size)}. Download the file for the rest.
        </p>
      )}
    </Section>
  );
}
