import type { Waiting, WaitingPart } from '@/server/queries/inbox-views';
import { counted } from '../format';
import { useMay } from '../shell/providers';
import { Badge } from '../ui/badge';
import { Link } from '../ui/link';
import { Attach, cycleName, type Owner } from './attach';

function Part({ owner, part, named }: { owner: Owner; part: WaitingPart; named: boolean }) {
  const mayResolve = useMay('resolve');
  const { cites, suggestions } = part;
  const about = named && cites ? ` for ${cites}` : '';
  return (
    <div className="grid grid-cols-1 gap-2 rounded-md bg-sunken px-3 py-2">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
        <p className="min-w-0 text-xs text-muted wrap-anywhere">
          {suggestions.length > 0 ? `Suggested${about}` : `No suggestion${about}`}
        </p>
        {mayResolve && <Attach owner={owner} part={part} />}
      </div>
      {suggestions.map((suggestion) => (
        <div key={suggestion.cycle} className="flex items-center justify-between gap-x-6 border-t pt-2">
          <div className="min-w-0 wrap-anywhere">
            <Link href={`/cycles/${suggestion.cycle}`} className="link reference mr-2 font-medium underline">
              {cycleName(suggestion)}
            </Link>
            <Badge tone="plain">{suggestion.state}</Badge>
            {suggestion.buyer && suggestion.supplier && (
              <span className="ml-2 text-xs text-muted">
                {suggestion.buyer} buys from {suggestion.supplier}
              </span>
            )}
            <p>{suggestion.why}</p>
          </div>
          {mayResolve && <Attach owner={owner} part={part} suggestion={suggestion} />}
        </div>
      ))}
    </div>
  );
}

export function WaitingParts({ owner }: { owner: Owner & Waiting }) {
  const { waiting, waitingCount } = owner;
  const more = waitingCount - waiting.length;
  return (
    <>
      {waiting.map((part) => (
        <Part key={`${part.process} ${part.cites}`} owner={owner} part={part} named={waitingCount > 1} />
      ))}
      {more > 0 && <p className="text-muted">{counted(more, 'more part')} will show as these are attached.</p>}
    </>
  );
}
