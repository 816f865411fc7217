import { isNumeric, numeralOf, type Numeric } from "./numeric.ts";

type Replacer = (key: string, value: unknown) => unknown;

/** `JSON.stringify` for plain data, which also writes a `bigint`, with all its digits. */
export function jsonText(value: unknown, replace?: Replacer): string {
  return textOf(value, String, replace);
}

/** Like `jsonText`, but a large whole float is not written as the integer that it equals. */
export function exactJsonText(value: unknown, replace?: Replacer): string {
  return textOf(value, numeralOf, replace);
}

function textOf(value: unknown, numeral: (value: Numeric) => string, replace: Replacer = (_, same) => same): string {
  const write = (key: string, given: unknown): string | undefined => {
    const item = replace(key, given);
    if (isNumeric(item) && Number.isFinite(Number(item))) return numeral(item);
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
