import { CopyButton } from '../ui/copy-button';

/** The sentence to send to whoever asked where it is. */
export function Answer({ text }: { text: string }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-4 py-3">
      <p className="min-w-0 flex-1 basis-64 text-[0.9375rem] wrap-anywhere">{text}</p>
      <CopyButton text={text} label="Copy the answer" />
    </div>
  );
}
