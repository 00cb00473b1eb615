import type { ReactNode } from 'react';
import { Link } from './link';

interface Tab {
  href: string;
  current: boolean;
  label: ReactNode;
}

/** A page's views, each an address. On a phone they wrap, so that none is out of sight. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-5 shadow-[inset_0_-1px_var(--color-line)]">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab.current ? 'page' : undefined}
          className="flex items-center gap-1.5 border-b-2 border-transparent py-2 text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:font-medium aria-[current]:text-ink"
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
