interface Steady<Row> {
  rows: Row[];
  /** Rows that the latest page has and the shown one lacks, and the reverse. */
  added: number;
  gone: number;
}

/** The rows being read, each brought up to date and none moved. */
export function steadyRows<Row extends { id: string }>(shown: Row[], latest: Row[]): Steady<Row> {
  const latestById = new Map(latest.map((row) => [row.id, row]));
  const kept = shown.filter(({ id }) => latestById.has(id)).length;
  return {
    rows: shown.map((row) => latestById.get(row.id) ?? row),
    added: latest.length - kept,
    gone: shown.length - kept,
  };
}
