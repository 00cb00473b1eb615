import { useFormat } from '../language';
import { Link } from '../ui/link';
import { type Filters, refine } from '../url';

interface CountTabsProps {
  label: string;
  path: string;
  /** The filter that they choose. */
  name: string;
  filters: Filters;
  tabs: { value?: string; label: string; count: number }[];
}

/** Each count opens the list behind it. */
export function CountTabs({ label, path, name, filters, tabs }: CountTabsProps) {
  const format = useFormat();
  return (
    <nav aria-label={label} className="flex gap-x-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]">
      {tabs.map(({ value, label, count }) => (
        <Link
          key={label}
          href={refine(path, filters, { [name]: value })}
          aria-current={filters[name] === value ? 'page' : undefined}
          className="flex items-center gap-1.5 border-b-2 border-transparent py-2 whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:font-medium aria-[current]:text-ink"
        >
          {label}{' '}
          <span
            className={`rounded-full px-1.5 text-xs font-normal tabular-nums ${count > 0 ? 'bg-line text-ink' : ''}`}
          >
            {format.count(count)}
          </span>
        </Link>
      ))}
    </nav>
  );
}
