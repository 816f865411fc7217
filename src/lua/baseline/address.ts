import * as z from "zod/mini";
import { memo } from "../../protocol/memo.ts";
import { modOrigin, type Origin } from "../../protocol/problem.ts";
import { parseNumber } from "../numbers/conversion.ts";
import { decode } from "../strings.ts";
import { boolean, BOOLEAN, FLOAT, float, isInteger, NIL, STRING, TString, TValue } from "../vm.ts";
import { checksum } from "./position.ts";

/** The tables of a mod from which all its other values are reached. */
export const MOD_ROOTS = [
  "state",
  "modules",
  "globals",
  "hooks",
  "strings",
  "stringMetatable",
  "loaded",
  "preload",
  "requiredAs",
] as const;

const whole = z.int().check(z.minimum(0));
const text = z.string();
const bytes = text.check(z.regex(/^[^\u0100-\uffff]*$/));
const position = z.readonly(z.tuple([whole, whole, z.int(), z.int()]));

function step<Kind extends string, Parts extends z.ZodMiniType[]>(
  kind: Kind,
  ...parts: Parts
): z.ZodMiniTuple<[z.ZodMiniLiteral<Kind>, ...Parts], null> {
  return z.tuple([z.literal(kind), ...parts]);
}

/** An address begins with one of these. Each names a mod first. */
export const FIRST_STEP = z.union([
  step("root", text, z.enum(MOD_ROOTS)),
  step("registered", text, text),
  step("file", text, text),
  /** Code from `load`: the file and line of that call, its name and its text. */
  step("text", text, text, whole, bytes, bytes),
]);

/** Lines are only for messages. */
export const STEP = z.union([
  // From a table. A member has its label, and its place among those with that label.
  step("key", bytes),
  step("member", bytes, position),
  step("metatable"),
  // From code. A function has its label, its place among those with that label, its line and its upvalues.
  step("function", bytes, position, whole, z.array(bytes)),
  step("closure"),
  step("local", bytes, whole),
  // From a closure, with the variable's mod, file and line; from a variable; and from a native or a coroutine.
  step("upvalue", bytes, text, text, whole),
  step("value"),
  step("held", whole),
]);

export type Step = z.infer<typeof FIRST_STEP> | z.infer<typeof STEP>;

/** The way to something that loading made, or to a function's code. It can be followed after an edit too. */
export class Address {
  #parent: Address | (() => Address) | undefined;
  #step: Step | (() => Step);

  /** What is costly to work out can be given as a function, as most addresses are never read. */
  constructor(parent: Address | (() => Address) | undefined, last: Step | (() => Step)) {
    this.#parent = parent;
    this.#step = last;
  }

  get parent(): Address | undefined {
    return typeof this.#parent === "function" ? (this.#parent = this.#parent()) : this.#parent;
  }

  get step(): Step {
    return typeof this.#step === "function" ? (this.#step = this.#step()) : this.#step;
  }

  /** Of the field or the variable that it ends at. It works out no step, so it can be asked while one is. */
  get name(): string | undefined {
    const last = this.#step;
    if (typeof last === "function") return undefined;
    if (last[0] === "value") return this.parent?.name;
    return last[0] === "registered"
      ? last[2]
      : ["key", "local", "upvalue"].includes(last[0])
        ? String(last[1])
        : undefined;
  }

  /** Takes a shorter way, also for the addresses that go on from it. */
  reroute(parent: Address | (() => Address), last: Step): void {
    [this.#parent, this.#step] = [parent, last];
  }
}

/** Equal for equal numbers, strings and booleans. Anything else is known only by its type. */
export function scalarText(value: TValue): string {
  if (value.type === STRING) return `s${value.value.hash}`;
  if (isInteger(value)) return `i${value.value}`;
  if (value.type === FLOAT) return `f${value.value}`;
  return value.type === BOOLEAN ? `b${value.value}` : `?${value.type & 15}`;
}

const checksumOfString = memo(({ hash }: TString) => checksum(hash));

/** The same, but never long. */
export function fingerprint(value: TValue): string {
  return value.type === STRING && value.value.hash.length > 32
    ? `#${checksumOfString(value.value)}`
    : scalarText(value);
}

export function isScalar({ type, value }: TValue): boolean {
  return type === NIL || type === STRING || typeof value !== "object";
}

export function scalarOf(written: string): TValue | undefined {
  const rest = written.slice(1);
  if (written.startsWith("s")) return new TValue(STRING, new TString(rest));
  if (written.startsWith("i")) return parseNumber(rest);
  return written.startsWith("f") ? float(Number(rest)) : written.startsWith("b") ? boolean(rest === "true") : undefined;
}

const LONGEST_PATH = 12;

/** How a modder would write an address, from the nearest variable or function, and where that is. */
export function describeAddress(address: Address): { readonly name: string; readonly origin: Origin } {
  let [path, length] = ["", 0];
  let named: { name: string; line: number } | undefined;
  for (let at = address; ; at = at.parent ?? at) {
    const { step: here } = at;
    if (here[0] === "upvalue") return { name: here[1] + path, origin: { mod: here[2], file: here[3], line: here[4] } };
    if (here[0] === "local") named ??= { name: here[1], line: here[2] };
    else if (here[0] === "function") named ??= { name: decode(here[1]) || "function", line: here[3] };
    else if (here[0] === "file" || here[0] === "text") {
      const line = here[0] === "text" ? here[3] : Math.max(1, named?.line ?? 1);
      return { name: (named?.name ?? here[2]) + path, origin: { mod: here[1], file: here[2], line } };
    } else if (here[0] === "root" || here[0] === "registered") {
      const isGlobal = here[0] === "root" && here[2] === "globals" && path.startsWith(".");
      return {
        name: isGlobal ? path.slice(1) : (ROOT_NAMES.get(here[2]) ?? here[2]) + path,
        origin: modOrigin(here[1]),
      };
    } else if (++length <= LONGEST_PATH) path = stepText(here) + path;
    else if (!path.startsWith("…")) path = `…${path}`;
    if (at.parent === undefined) return { name: path, origin: modOrigin("") };
  }
}

const ROOT_NAMES = new Map([
  ["globals", "_G"],
  ["strings", "string"],
  ["loaded", "package.loaded"],
  ["preload", "package.preload"],
  ["modules", "module"],
]);

function stepText(given: Step): string {
  if (given[0] === "key") return keyText(given[1]);
  if (given[0] === "member") return given[1] === "" ? `[${given[2][0] + 1}]` : `[${decode(given[1]).slice(0, 80)}]`;
  return given[0] === "metatable" ? " (metatable)" : "";
}

/** Such as `.hp` or `[3]`, for a key that `scalarText` has written. */
export function keyText(written: string): string {
  const name = decode(written.slice(1, 81));
  if (!written.startsWith("s")) return written.startsWith("?") ? "[…]" : `[${name}]`;
  return /^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}
