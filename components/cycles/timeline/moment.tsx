import type { ReactNode } from 'react';
import { TONES, type Tone } from '../../ui/badge';
import { Icon, type IconName } from '../../ui/icon';

interface MomentProps {
  /** Without one, it is a small dot: the installation's routine. */
  icon?: IconName;
  tone?: Tone;
  /** It has not happened yet. */
  ahead?: boolean;
  title: ReactNode;
  when: ReactNode;
  children?: ReactNode;
}

/** One stop on the timeline's rail. */
export function Moment({ icon, tone = 'cancelled', ahead, title, when, children }: MomentProps) {
  return (
    <li className="group/moment grid grid-cols-[1.5rem_minmax(0,1fr)] gap-x-3">
      <div className="flex flex-col items-center">
        {icon ? (
          <span
            className={`flex size-6 shrink-0 items-center justify-center rounded-full ${ahead ? 'border border-dashed border-edge text-muted' : TONES[tone]}`}
          >
            <Icon name={icon} className="size-3.5" />
          </span>
        ) : (
          <span className="my-2 size-2 shrink-0 rounded-full bg-edge" />
        )}
        <span className={`grow border-l group-last/moment:hidden ${ahead ? 'border-dashed border-edge' : ''}`} />
      </div>
      <div className="relative grid content-start gap-0.5 pt-0.5 pb-3 wrap-anywhere group-last/moment:pb-0">
        <div className="flex justify-between gap-x-4 max-sm:flex-col">
          <div className="flex min-w-0 flex-wrap items-baseline gap-x-2 gap-y-0.5">{title}</div>
          <div className="shrink-0 text-xs leading-5 text-muted">{when}</div>
        </div>
        {children}
      </div>
    </li>
  );
}
