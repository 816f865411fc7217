import type { Grammar } from "../grammar.ts";
import { CLOSURES, COROUTINES, ERRORS, METATABLES } from "./control.ts";
import { ARITHMETIC, BIT32, LOOPS, MATH } from "./numbers.ts";
import { INHERITANCE, KEYS, LARGE_TABLES, LISTS } from "./tables.ts";
import { DATES, FORMAT, PACK, PATTERNS, STRINGS, UTF8 } from "./text.ts";
import { VALUES } from "./values.ts";

/** Programs record values with `out`, `try` and `near`, which `outcome.lua` gives them. */
export const GRAMMARS: readonly (readonly [topic: string, Grammar])[] = Object.entries({
  arithmetic: ARITHMETIC,
  "numeric loops": LOOPS,
  "table keys": KEYS,
  lists: LISTS,
  "large tables": LARGE_TABLES,
  inheritance: INHERITANCE,
  closures: CLOSURES,
  metatables: METATABLES,
  errors: ERRORS,
  coroutines: COROUTINES,
  math: MATH,
  bit32: BIT32,
  strings: STRINGS,
  patterns: PATTERNS,
  "string.format": FORMAT,
  "string.pack": PACK,
  utf8: UTF8,
  dates: DATES,
}).map(([topic, grammar]) => [topic, { ...VALUES, ...grammar }]);
