type Replacer = (key: string, value: unknown) => unknown;

/** `JSON.stringify` for plain data, which also writes an integer beyond 2^53, with all its digits. */
export function jsonText(value: unknown, replace: Replacer = (_, same) => same): string {
  const write = (key: string, given: unknown): string | undefined => {
    const item = replace(key, given);
    if (typeof item === "bigint") return String(item);
    if (typeof item !== "object" || item === null) return JSON.stringify(item);
    if (Array.isArray(item)) return `[${Array.from(item, (each, at) => write(String(at), each) ?? "null").join()}]`;
    const members = Object.entries(item).flatMap(([name, each]) => {
      const text = write(name, each);
      return text === undefined ? [] : `${JSON.stringify(name)}:${text}`;
    });
    return `{${members.join()}}`;
  };
  return write("", value) ?? "null";
}
