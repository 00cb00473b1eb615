const PATHS = {
  search: 'M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10Zm3.6-1.4L14 14',
  upload: 'M8 10.5v-8M4.5 6 8 2.5 11.5 6M2.5 10.5v3h11v-3',
  copy: 'M5.5 5.5h8v8h-8ZM10.5 3v-.5h-8v8H3',
  check: 'm3 8.5 3.2 3.2L13 4.5',
  alert: 'M8 2 14.5 13.5h-13ZM8 6.5v3M8 11.5v.01',
  clock: 'M8 14A6 6 0 1 0 8 2a6 6 0 0 0 0 12ZM8 5v3.2l2 1.3',
  cross: 'm4 4 8 8M12 4l-8 8',
  down: 'm4 6 4 4 4-4',
  download: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M2.5 10.5v3h11v-3',
  menu: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  filter: 'M2.5 4h11M4.5 8h7M6.5 12h3',
  bookmark: 'M4 2.5h8v11l-4-3-4 3Z',
  home: 'M2.5 7 8 2.5 13.5 7v6.5h-3.75v-4h-3.5v4H2.5Z',
  tasks: 'm2 4.5 1.3 1.3L5.5 3.2M2 11l1.3 1.3 2.2-2.6M8.5 4.5H14M8.5 11H14',
  cycle: 'M13.5 7A5.5 5.5 0 0 0 3.3 5M2.5 9a5.5 5.5 0 0 0 10.2 2M3 2.2V5.2h3M13 13.8v-3h-3',
  box: 'M8 2 13.5 5v6L8 14 2.5 11V5ZM2.5 5 8 8l5.5-3M8 8v6',
  bars: 'M3.5 13.5V9M8 13.5v-11M12.5 13.5V6',
  gauge: 'M3.2 12.5a6 6 0 1 1 9.6 0M8 9l2.5-3',
  flow: 'M2.5 2.5h4v4h-4ZM9.5 9.5h4v4h-4ZM6.5 4.5h5v5',
  tray: 'M2 9l2-6h8l2 6v4H2ZM2 9h3.5l1 1.5h3l1-1.5H14',
  page: 'M3.5 2h6l3 3v9h-9ZM6 8h4M6 11h4',
  folder: 'M2 3.5h4L7.5 5H14v8H2Z',
  send: 'M14 2 9.5 14 7 9 2 6.5ZM14 2 7 9',
  building: 'M3 14V2.5h7V14M10 6.5h3V14M2 14h12M5.75 5.5h1.5M5.75 8.5h1.5',
  grid: 'M2.5 3h11v10h-11ZM2.5 6.5h11M6.5 6.5V13',
  person: 'M8 8a2.75 2.75 0 1 0 0-5.5A2.75 2.75 0 0 0 8 8ZM3 14a5 4 0 0 1 10 0',
  key: 'M5.5 13.5a3 3 0 1 0 0-6 3 3 0 0 0 0 6ZM7.7 8.3 13 3M11 5l2 2',
  list: 'M5.5 4h8M5.5 8h8M5.5 12h8M2.5 4v.01M2.5 8v.01M2.5 12v.01',
  code: 'M5 4.5 1.5 8 5 11.5M11 4.5 14.5 8 11 11.5',
  pulse: 'M1.5 8h3L6.5 3l3 10 2-5h3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, className = 'size-4' }: { name: IconName; className?: string }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true" className={`shrink-0 fill-none stroke-current ${className}`}>
      <path d={PATHS[name]} strokeWidth="1.5" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
