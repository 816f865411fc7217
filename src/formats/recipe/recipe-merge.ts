import { readSetting } from "./recipe.ts";

/**
 * Joins two versions of a recipe that were both made from `base`. A key's line is taken from the version that changed
 * it, and from `later` if both did. Comments that either added are kept.
 */
export function mergeRecipes(base: string, earlier: string, later: string): string {
  if (earlier === base) return later;
  if (later === base) return earlier;
  const [old, first, second] = [rowsOf(base), rowsOf(earlier), rowsOf(later)];
  const order = [...second.keys()];
  let place = 0;
  for (const id of first.keys()) {
    if (second.has(id)) {
      place = order.indexOf(id) + 1;
      continue;
    }
    // Lines that both added at one place go in a fixed order, whichever version is the later.
    const isAhead = (other: string | undefined): boolean => other !== undefined && !first.has(other) && other < id;
    while (isAhead(order[place])) place++;
    order.splice(place++, 0, id);
  }
  const rows = order.flatMap((id) => (second.get(id) === old.get(id) ? first : second).get(id) ?? []);
  return rows.map((row) => `${row}\n`).join("");
}

/** The lines by id. An id is the line's key, or else its text, with a count to tell repeats apart. */
function rowsOf(text: string): Map<string, string> {
  const counts = new Map<string, number>();
  const rows = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  return new Map(
    rows.map((row) => {
      const name = readSetting(row)?.key ?? row;
      const count = counts.get(name) ?? 0;
      counts.set(name, count + 1);
      return [`${name}\n${count}`, row];
    }),
  );
}
