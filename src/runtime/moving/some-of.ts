const MOST_NAMED = 8;

/** A list for a message, cut short if it is long. */
export function someOf(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
