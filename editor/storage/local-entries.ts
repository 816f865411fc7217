/** What localStorage holds under the keys that start with `prefix`. */
export function localEntries(prefix: string): Map<string, string> {
  const entries = new Map<string, string>();
  try {
    for (let index = 0; index < localStorage.length; index++) {
      const key = localStorage.key(index);
      if (key?.startsWith(prefix)) entries.set(key, localStorage.getItem(key) ?? "");
    }
  } catch {
    // Where localStorage is blocked, nothing was written to it either.
  }
  return entries;
}
