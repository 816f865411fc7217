/** Mods can make names without end, so all is forgotten at this many. */
const MOST_KEPT = 10_000;
const LONGEST_KEPT = 200;

/** Works a value out once for each text. */
export function memoOfText<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (text.length > LONGEST_KEPT) return work(text);
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_KEPT) known.clear();
      known.set(text, (value = work(text)));
    }
    return value;
  };
}
