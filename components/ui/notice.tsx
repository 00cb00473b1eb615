import type { ReactNode } from 'react';
import { TONES, type Tone } from './badge';
import { Icon, type IconName } from './icon';
import { TabTitle } from './layout';

interface PlaceholderProps {
  icon: IconName;
  tone?: Tone;
  title: string;
  /** It is all that the page shows, and so gives the page its heading. */
  page?: boolean;
  children?: ReactNode;
  action?: ReactNode;
}

/** Stands where there is nothing to show, and says why. */
export function Placeholder({ icon, tone = 'cancelled', title, page, children, action }: PlaceholderProps) {
  const Title = page ? 'h1' : 'h2';
  return (
    <div className={`mx-auto flex max-w-lg flex-col items-center px-4 text-center ${page ? 'py-24' : 'py-10'}`}>
      {page && <TabTitle title={title} />}
      <span className={`mb-3 rounded-full p-2.5 ${TONES[tone]}`}>
        <Icon name={icon} className="size-5" />
      </span>
      <Title className="text-base font-semibold text-balance wrap-anywhere">{title}</Title>
      {children && <p className="mt-1 text-balance text-muted wrap-anywhere">{children}</p>}
      {action && <div className="mt-4 flex flex-wrap items-start justify-center gap-2">{action}</div>}
    </div>
  );
}

export function Callout({ tone, children, action }: { tone: Tone; children: ReactNode; action?: ReactNode }) {
  return (
    <div
      className={`flex flex-wrap items-center justify-between gap-x-6 gap-y-2 rounded-lg px-4 py-2.5 ${TONES[tone]}`}
    >
      <div className="min-w-0 flex-1 basis-64 wrap-anywhere">{children}</div>
      {action && <div className="flex flex-wrap gap-2 text-ink">{action}</div>}
    </div>
  );
}
