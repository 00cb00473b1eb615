import { type ComponentProps, useId } from 'react';

interface Labelled {
  label: string;
  hint?: string;
}

export function TextField({
  label,
  hint,
  rows,
  ...props
}: Labelled & { rows?: number } & Pick<
    ComponentProps<'input'>,
    'name' | 'required' | 'readOnly' | 'list' | 'inputMode' | 'placeholder'
  > & { defaultValue?: string | number }) {
  const id = useId();
  const shared = {
    ...props,
    id,
    'aria-describedby': hint && `${id}-hint`,
    autoComplete: 'off',
    className: 'field w-full read-only:bg-sunken',
  };
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
      {hint && (
        <span id={`${id}-hint`} className="text-xs text-muted wrap-anywhere">
          {hint}
        </span>
      )}
    </div>
  );
}

export function Choice({
  label,
  options,
  ...props
}: Labelled & { options: Record<string, string> } & ComponentProps<'select'>) {
  const id = useId();
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <select id={id} className="field w-full" {...props}>
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Tick({ label, ...props }: Labelled & ComponentProps<'input'>) {
  return (
    <label className="flex min-h-6 items-center gap-2">
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...props} />
      {label}
    </label>
  );
}
