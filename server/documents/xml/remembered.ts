/** More names than UBL and CII have, and few enough that made-up ones cannot fill the memory. */
const MOST_REMEMBERED = 5000;

/** The engine's one copy of a text. It compares by address, and does not keep alive the file that it was cut from. */
export const interned = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

/** Works a value out once for each name. */
export function remembered<Value>(compute: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>();
  return (name) => {
    let value = known.get(name);
    if (value !== undefined) return value;
    const copy = interned(name);
    value = compute(copy);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(copy, value);
    return value;
  };
}
