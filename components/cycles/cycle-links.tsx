import { Link } from '../ui/link';

const MOST_LINKS = 8;

/** Links to cycles known only by their ids. */
export function CycleLinks({ ids }: { ids: string[] }) {
  return (
    ids.length > 0 && (
      <span className="inline-flex flex-wrap gap-x-3">
        {ids.slice(0, MOST_LINKS).map((id, index) => (
          <Link key={id} href={`/cycles/${id}`} className="link underline">
            {ids.length === 1 ? 'Open the cycle' : `Cycle ${index + 1}`}
          </Link>
        ))}
        {ids.length > MOST_LINKS && `and ${ids.length - MOST_LINKS} more`}
      </span>
    )
  );
}

export function Candidates({ ids }: { ids: string[] }) {
  return (
    ids.length > 0 && (
      <span className="block">
        It may belong to {ids.length === 1 ? 'this cycle' : 'one of these'}: <CycleLinks ids={ids} />
      </span>
    )
  );
}
