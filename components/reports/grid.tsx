import type { ReactNode } from 'react';

interface GridProps {
  label: string;
  /** The first is over the rows' names. */
  headings: string[];
  rows: { key: string; name: ReactNode; cells: ReactNode[] }[];
}

/** Figures by row and column. Unlike a list, it keeps its columns on a phone, since they are read against each other. */
export function Grid({ label, headings: [first, ...headings], rows }: GridProps) {
  return (
    <div className="overflow-x-auto px-2 pb-2">
      <table aria-label={label} className="w-full text-[0.8125rem] leading-5">
        <thead>
          <tr className="text-xs text-muted *:px-1 *:py-2 max-sm:*:first:pl-2 sm:*:px-2 *:font-medium">
            <th scope="col" className="text-left">
              {first}
            </th>
            {headings.map((heading) => (
              <th key={heading} scope="col" className="text-right sm:whitespace-nowrap">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, cells }) => (
            <tr key={key} className="border-t *:px-1 *:py-1 max-sm:*:first:pl-2 sm:*:px-2">
              <th scope="row" className="text-left font-normal">
                {name}
              </th>
              {headings.map((heading, index) => (
                <td key={heading} className="text-right whitespace-nowrap tabular-nums">
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
