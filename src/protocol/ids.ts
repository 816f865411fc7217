/** The `mod` of `mod:name`. */
export function modOf(id: string): string {
  return id.slice(0, Math.max(0, id.indexOf(":")));
}

/** The `name` of `mod:name`. */
export function bareName(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}
