'use client';

import type { InterchangeSummary } from '@/server/queries/views';
import { formatBytes } from '../format';
import { type ListProps, LiveList } from '../live/live-list';
import { Timestamp } from '../time/timestamp';
import { Clipped } from '../ui/cells';
import { Link } from '../ui/link';
import { NoMatch } from '../ui/no-match';
import { type Column, Table } from '../ui/table';
import { NothingYet } from '../upload/nothing-yet';
import { isFiltered } from '../url';
import { FileStatus } from './status';

const COLUMNS: Column<InterchangeSummary>[] = [
  { title: 'File', prose: true, cell: ({ id, name }) => <Link href={`/files/${id}`}>{name ?? 'Unnamed file'}</Link> },
  { title: 'Read', cell: (file) => <FileStatus file={file} /> },
  { title: 'Standard', cell: ({ standard }) => standard?.toUpperCase() },
  { title: 'Size', figure: true, cell: ({ size }) => formatBytes(size) },
  { title: 'Received', cell: ({ receivedAt }) => <Timestamp at={receivedAt} /> },
  { title: 'By', cell: ({ by }) => <Clipped text={by} /> },
];

export function FileList(list: ListProps<InterchangeSummary>) {
  const empty = isFiltered(list.filters) ? (
    <NoMatch title="No file matches these filters" path="/files" />
  ) : (
    <NothingYet title="No files yet">Every file is kept as it arrived, even one that cannot be read.</NothingYet>
  );
  return (
    <LiveList {...list} noun="file" empty={empty}>
      {(files) => (
        <Table
          label="Files"
          columns={COLUMNS}
          rows={files}
          rowKey={({ id }) => id}
          note={({ problems }) => problems.find(({ severity }) => severity === 'error')?.message}
        />
      )}
    </LiveList>
  );
}
