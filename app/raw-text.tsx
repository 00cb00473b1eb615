import { formatBytes } from '@/components/format';
import { API } from '@/components/live/api';
import { Section } from '@/components/ui/layout';
import { may, type Principal } from '@/server/auth/roles';
import type { Interchange } from '@/server/documents/model';
import { readContent } from '@/server/intake/content';
import { currentServices } from '@/server/runtime/current';
import { excerptOf, SHOWN_BYTES } from './excerpt';

interface RawTextProps {
  file: string;
  envelope: Interchange | undefined;
  principal: Principal;
}

export async function RawText({ file, envelope, principal }: RawTextProps) {
  const bytes = (await readContent(currentServices().db, file)) ?? Buffer.alloc(0);
  const { text, cut } = excerptOf(bytes, envelope);
  const download = (
    <>
      Passwords and bank accounts are masked.{' '}
      <a href={`${API}/interchanges/${file}/content`} download className="link underline">
        {may(principal, 'administer') ? 'Download the original, unmasked' : 'Download the file'}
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
        {text || 'The file is empty.'}
      </pre>
      {cut && (
        <p className="border-t px-4 py-2 text-muted">
          This is the first {formatBytes(SHOWN_BYTES)} of {formatBytes(bytes.length)}. Download the file for the rest.
        </p>
      )}
    </Section>
  );
}
