import { useFormat } from '../language';
import { Tabs } from '../ui/tabs';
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
    <Tabs
      label={label}
      tabs={tabs.map(({ value, label, count }) => ({
        href: refine(path, filters, { [name]: value }),
        current: filters[name] === value,
        label: (
          <>
            {label}{' '}
            <span
              className={`rounded-full px-1.5 text-xs font-normal tabular-nums ${count > 0 ? 'bg-line text-ink' : ''}`}
            >
              {format.count(count)}
            </span>
          </>
        ),
      }))}
    />
  );
}
