'use client';

import { Fragment, type ReactNode, useState } from 'react';
import { useWords } from '../language';
import type { Filters } from '../url';
import { SortLink, sortedWay } from './sort-link';
import { uiWords } from './words';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  figure?: boolean;
  /** The `sort` that a first click on its heading gives. */
  sort?: string;
  /** Free text, which wraps, and takes a whole line on a narrow screen. */
  prose?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey(row: Row, index: number): string | number;
  /** Prose under a row, such as why it is held. */
  note?(row: Row): ReactNode;
  /** The page's, where its columns sort it. */
  filters?: Filters;
}

/** An order may have thousands of lines, which would make its page slow for all who come for the rest. */
const FIRST_ROWS = 100;

/** A column with nothing in it is left out. The first link of a row is the one that `j` and `k` move between. */
export function Table<Row>({ label, columns, rows, rowKey, note, filters }: TableProps<Row>) {
  const t = useWords(uiWords);
  const [limit, setLimit] = useState(FIRST_ROWS);
  const used = columns.filter(({ cell }) => rows.some((row) => cell(row)));
  return (
    <table aria-label={label} className="table-rows">
      <thead>
        <tr>
          {used.map(({ title, figure, sort }) => (
            <th
              key={title}
              scope="col"
              data-figure={figure}
              aria-sort={sort && filters ? sortedWay(sort, filters) : undefined}
            >
              {sort && filters ? <SortLink title={title} sort={sort} filters={filters} /> : title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, limit).map((row, index) => {
          const remark = note?.(row);
          return (
            <Fragment key={rowKey(row, index)}>
              <tr data-row>
                {used.map(({ title, cell, figure, prose }) => (
                  <td key={title} data-title={title} data-figure={figure} data-prose={prose}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
              {remark && (
                <tr data-note>
                  <td colSpan={used.length}>
                    <div className="contain-inline-size">{remark}</div>
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
        {rows.length > limit && (
          <tr data-note>
            <td colSpan={used.length}>
              <button type="button" className="button my-1" onClick={() => setLimit(limit * 10)}>
                {t('showMore', { count: rows.length - limit })}
              </button>
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
