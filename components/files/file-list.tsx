'use client';

import type { InterchangeSummary } from '@/server/queries/views';
import { standardName } from '../documents/words';
import { useFormat, useWords } from '../language';
import { type ListProps, LiveList } from '../live/live-list';
import { Timestamp } from '../time/timestamp';
import { Clipped } from '../ui/cells';
import { Link } from '../ui/link';
import { NoMatch } from '../ui/no-match';
import { type Column, Table } from '../ui/table';
import { NothingYet } from '../upload/nothing-yet';
import { isFiltered } from '../url';
import { FileStatus } from './status';
import { fileWords } from './words';

export function FileList(list: ListProps<InterchangeSummary>) {
  const [t, format] = [useWords(fileWords), useFormat()];
  const columns: Column<InterchangeSummary>[] = [
    {
      title: t('file'),
      prose: true,
      cell: ({ id, name }) => <Link href={`/files/${id}`}>{name ?? t('unnamed')}</Link>,
    },
    { title: t('read'), cell: (file) => <FileStatus file={file} /> },
    { title: t('standard'), cell: ({ standard }) => standard && standardName(standard) },
    { title: t('size'), figure: true, cell: ({ size }) => format.bytes(size) },
    { title: t('received'), cell: ({ receivedAt }) => <Timestamp at={receivedAt} /> },
    { title: t('by'), cell: ({ by }) => <Clipped text={by} /> },
  ];
  const empty = isFiltered(list.filters) ? (
    <NoMatch title={t('noMatch')} path="/files" />
  ) : (
    <NothingYet title={t('none')}>{t('how')}</NothingYet>
  );
  return (
    <LiveList {...list} empty={empty}>
      {(files) => (
        <Table
          label={t('files')}
          columns={columns}
          rows={files}
          rowKey={({ id }) => id}
          note={({ problems }) => problems.find(({ severity }) => severity === 'error')?.message}
        />
      )}
    </LiveList>
  );
}
