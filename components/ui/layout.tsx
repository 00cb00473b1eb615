import type { ReactNode } from 'react';

export function TabTitle({ title }: { title: string }) {
  return <title>{`${title} · edicycle`}</title>;
}

interface HeadingProps {
  title: string;
  /** Badges, on the title's line. */
  beside?: ReactNode;
  subtitle?: ReactNode;
  /** Filters and actions. */
  children?: ReactNode;
}

export function PageHeading({ title, beside, subtitle, children }: HeadingProps) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <TabTitle title={title} />
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h1 className="min-w-0 text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
          {beside}
        </div>
        {subtitle && <p className="mt-0.5 text-muted wrap-anywhere">{subtitle}</p>}
      </div>
      {children && (
        <div className="flex flex-wrap items-center gap-2 empty:hidden max-sm:has-[select]:grow">{children}</div>
      )}
    </div>
  );
}

export function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={title} className="min-w-0">
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="font-semibold">{title}</h2>
        {aside && <div className="text-xs text-muted">{aside}</div>}
      </div>
      <div className="card">{children}</div>
    </section>
  );
}

/** Labelled values. Those without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="grid grid-cols-2 gap-x-8 gap-y-3 px-4 py-3 sm:flex sm:flex-wrap sm:gap-x-12">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="min-w-0">
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="mt-0.5 tabular-nums wrap-anywhere">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
