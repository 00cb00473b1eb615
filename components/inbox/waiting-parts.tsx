import type { Waiting, WaitingPart } from '@/server/queries/inbox-views';
import { cycleName } from '../cycles/words';
import { useLanguage, useWords } from '../language';
import { useMay } from '../shell/providers';
import { Badge } from '../ui/badge';
import { Link } from '../ui/link';
import { Attach, type Owner } from './attach';
import { inboxWords } from './words';

function Part({ owner, part, named }: { owner: Owner; part: WaitingPart; named: boolean }) {
  const [t, language, mayResolve] = [useWords(inboxWords), useLanguage(), useMay('resolve')];
  const { cites, process, suggestions } = part;
  return (
    <div className="grid grid-cols-1 gap-2 rounded-md bg-sunken px-3 py-2">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
        <p className="min-w-0 text-xs text-muted wrap-anywhere">
          {t(suggestions.length > 0 ? 'suggested' : 'noSuggestion')} {named && cites && t('for', { cites })}
        </p>
        {mayResolve && <Attach owner={owner} part={part} />}
      </div>
      {suggestions.map((suggestion) => (
        <div key={suggestion.cycle} className="flex items-center justify-between gap-x-6 border-t pt-2">
          <div className="min-w-0 wrap-anywhere">
            <Link href={`/cycles/${suggestion.cycle}`} className="link reference mr-2 font-medium underline">
              {cycleName({ ...suggestion, process })}
            </Link>
            <Badge tone="plain">{suggestion.state}</Badge>
            {suggestion.buyer && suggestion.supplier && (
              <span className="ml-2 text-xs text-muted">
                {t('trade', {
                  buyer: suggestion.buyerName ?? suggestion.buyer,
                  supplier: suggestion.supplierName ?? suggestion.supplier,
                })}
              </span>
            )}
            <p>{(language === 'fr' ? suggestion.french : suggestion).why}</p>
          </div>
          {mayResolve && <Attach owner={owner} part={part} suggestion={suggestion} />}
        </div>
      ))}
    </div>
  );
}

export function WaitingParts({ owner }: { owner: Owner & Waiting }) {
  const t = useWords(inboxWords);
  const { waiting, waitingCount } = owner;
  const more = waitingCount - waiting.length;
  return (
    <>
      {waiting.map((part) => (
        <Part key={`${part.process} ${part.cites}`} owner={owner} part={part} named={waitingCount > 1} />
      ))}
      {more > 0 && <p className="text-muted">{t('moreParts', { count: more })}</p>}
    </>
  );
}
