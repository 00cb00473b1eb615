export function Logo() {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-tight">
      <span className="size-6 bg-[url(/icon.svg)]" />
      edicycle
    </span>
  );
}
