/** A party by its name where that is known, with its identifier beside it. */
export function NamedParty({ identifier, name }: { identifier: string; name: string | null }) {
  return (
    <>
      {name} {name !== identifier && <span className={`reference ${name ? 'text-muted' : ''}`}>{identifier}</span>}
    </>
  );
}
