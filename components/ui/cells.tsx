import { TestBadge } from './badge';
import { Link } from './link';

interface TextProps {
  text: string | null | undefined;
  className?: string;
}

/** Text of any length, kept to one line. */
export function Clipped({ text, className = '' }: TextProps) {
  return (
    text && (
      <span title={text} className={`inline-block max-w-full truncate align-top lg:max-w-48 xl:max-w-56 ${className}`}>
        {text}
      </span>
    )
  );
}

/** A party's name is the first thing to give up room when a table is tight. */
export function PartyName({ text, className = '' }: TextProps) {
  return (
    text && (
      <span title={text} className={`grid max-w-64 grid-cols-[minmax(0,max-content)] ${className}`}>
        <span className="truncate">{text}</span>
      </span>
    )
  );
}

/** What a row is about, leading to its page. */
export function Subject({ href, name, test = false }: { href: string; name: string; test?: boolean }) {
  return (
    <span className="flex gap-x-1.5 max-lg:flex-wrap">
      <Link href={href} className="link max-w-full">
        <Clipped text={name} className="reference font-medium" />
      </Link>
      <TestBadge test={test} />
    </span>
  );
}
