import type { ReactNode } from 'react';

/** Adds line breaks only. X12 names its terminator at the end of the ISA; an EDIFACT one may be released. */
function segmentALine(content: string): string {
  if (content.includes('\n')) return content;
  if (content.startsWith('ISA')) return content.replaceAll(content.charAt(105), '$&\n');
  return content.startsWith('UN') ? content.replace(/\?.|'/g, (mark) => (mark === "'" ? "'\n" : mark)) : content;
}

/** A document that we write, one click away. */
export function DocumentText({ content, children }: { content: string; children: ReactNode }) {
  return (
    <details>
      <summary className="w-fit text-accent marker:text-edge">{children}</summary>
      <pre className="mt-1.5 rounded-md bg-sunken px-3 py-2 text-xs leading-5 whitespace-pre-wrap text-ink wrap-anywhere">
        {segmentALine(content)}
      </pre>
    </details>
  );
}
