import { type LuaValue, Several } from "../../lua/values.ts";
import { fits32Bits, toInteger } from "../../protocol/numeric.ts";
import type { Schema } from "../../protocol/schema.ts";
import { isPlainObject } from "../../schema/given.ts";

// The engine counts in plain numbers, which Lua would get as floats beyond 32 bits. Declarations say which are integers.

/** Gives the value itself if nothing in it has to change. */
type Conversion = (value: unknown) => unknown;

/** Whether Lua would get a float, though an integer could be meant. */
export function isLargeWhole(value: unknown): value is number {
  return typeof value === "number" && !fits32Bits(value) && Number.isInteger(value);
}

/** Makes `run` give an integer wherever `returns` declares one. */
export function withIntegers<First, Second, Third>(
  returns: Schema | readonly Schema[] | undefined,
  run: (first: First, second: Second, third: Third) => LuaValue | void,
): (first: First, second: Second, third: Third) => LuaValue {
  const conversions = [returns ?? []].flat().map(conversionFor);
  if (conversions.every((each) => each === undefined)) return run as (...args: Parameters<typeof run>) => LuaValue;
  const convert = (value: unknown, place: number): unknown => conversions[place]?.(value) ?? value;
  return (first, second, third) => {
    const result = run(first, second, third);
    // A conversion changes only the form of numbers.
    return (
      result instanceof Several ? new Several(result.values.map(convert) as Several["values"]) : convert(result, 0)
    ) as LuaValue;
  };
}

/** Undefined if the schema has no place for an integer beyond 32 bits. */
export function conversionFor(schema: Schema): Conversion | undefined {
  switch (schema.type) {
    case "integer":
      if (fits32Bits(schema.min) && fits32Bits(schema.max)) return undefined;
      return (value) => (isLargeWhole(value) ? (toInteger(value) ?? value) : value);
    case "list":
    case "map": {
      const convert = conversionFor(schema.of);
      return convert && ((table) => converted(table, () => convert));
    }
    case "record": {
      const fields = new Map(Object.entries(schema.fields).map(([name, field]) => [name, conversionFor(field)]));
      if ([...fields.values()].every((each) => each === undefined)) return undefined;
      return (table) => converted(table, (name) => fields.get(name));
    }
    case "union": {
      if (schema.of.some(({ type }) => type === "number" || type === "any")) return undefined;
      const members = schema.of.flatMap((member) => conversionFor(member) ?? []);
      return members.length === 0 ? undefined : (value) => members.reduce((each, convert) => convert(each), value);
    }
    default:
      return undefined;
  }
}

function converted(table: unknown, conversionAt: (key: string) => Conversion | undefined): unknown {
  if (!Array.isArray(table) && !isPlainObject(table)) return table;
  let copy: object | undefined;
  for (const [key, item] of Object.entries<unknown>(table as Readonly<Record<string, unknown>>)) {
    const wanted = conversionAt(key)?.(item) ?? item;
    if (Object.is(wanted, item)) continue;
    copy = Object.assign(copy ?? (Array.isArray(table) ? table.slice() : { ...table }), { [key]: wanted });
  }
  return copy === undefined ? table : Object.isFrozen(table) ? Object.freeze(copy) : copy;
}
