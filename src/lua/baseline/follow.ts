import { compileFile, compileText } from "../chunks.ts";
import type { Machine } from "../machine.ts";
import { CLOSURE, NATIVE, NIL, type Proto, TABLE, tableValue, THREAD, TString, TValue } from "../vm.ts";
import { type Address, scalarOf, type Step } from "./address.ts";
import { findFunction } from "./code.ts";
import { upvaluesOf } from "./declarations.ts";
import { localKey } from "./walk.ts";

/** What an address leads to in the mods that are loaded now. */
export type Target =
  | { readonly value: TValue }
  | { readonly variable: TValue }
  | { readonly code: Proto }
  /** Its mod is not loaded, and may come back. */
  | "absent"
  /** An edit has removed it, or has made it uncertain. */
  | "missing";

/** `from` is where the address's parent leads. What play has changed makes no difference. */
export function follow(machine: Machine, { step }: Address, from: Target | undefined): Target {
  if (typeof from === "string") return from;
  if (from === undefined) return begin(machine, step);
  if ("code" in from) return fromCode(machine, from.code, step);
  if ("variable" in from) return found(step[0] === "value" ? machine.baseline.initial(from.variable) : undefined);
  return fromValue(machine, from.value, step);
}

function found(value: TValue | undefined): Target {
  return value === undefined || value.type === NIL ? "missing" : { value };
}

function begin(machine: Machine, step: Step): Target {
  if (step[0] !== "root" && step[0] !== "registered" && step[0] !== "file" && step[0] !== "text") return "missing";
  const [, mod, name] = step;
  const environment = machine.environments.get(mod);
  if (environment === undefined) return "absent";
  if (step[0] === "root") return { value: tableValue(environment[step[2]]) };
  if (step[0] === "registered") {
    const metatable = machine.metatables.get(`${mod}:${name}`);
    // Its name "must never change", so it is only away for now.
    return metatable === undefined ? "absent" : { value: tableValue(metatable) };
  }
  const source = environment.mod.sources.get(name);
  const code =
    step[0] === "text"
      ? compileText(step[5], step[4], { mod, file: name, line: step[3] })
      : (machine.baseline.files.get(`${mod}/${name}`) ??
        (source === undefined ? source : compileFile(mod, name, source)));
  return code === undefined || code instanceof TString ? "missing" : { code };
}

function fromCode({ baseline }: Machine, code: Proto, step: Step): Target {
  if (step[0] === "function") {
    const inner = findFunction(code, step[1], step[2]);
    return inner === undefined ? "missing" : { code: inner };
  }
  if (step[0] === "local") {
    const variable = baseline.locals.get(localKey(code.chunk, step[1]));
    return variable ? { variable } : "missing";
  }
  const closure = step[0] === "closure" ? baseline.closures.get(code) : undefined;
  return closure ? { value: new TValue(CLOSURE, closure) } : "missing";
}

function fromValue({ baseline }: Machine, value: TValue, step: Step): Target {
  if (value.type === TABLE) {
    const table = baseline.original(value.value);
    if (step[0] === "metatable") return found(table.metatable === null ? undefined : tableValue(table.metatable));
    if (step[0] === "member") return found(baseline.members(value.value).find(step[1], step[2]));
    const key = step[0] === "key" ? scalarOf(step[1]) : undefined;
    return found(key && table.get(key));
  }
  if (value.type === THREAD)
    return found(step[0] === "held" ? baseline.coroutines.get(value.value)?.values[step[1]] : undefined);
  let variable: TValue | undefined;
  if (value.type === NATIVE && step[0] === "held") variable = value.value.holds[step[1]];
  if (value.type === CLOSURE && step[0] === "upvalue") {
    variable = value.value.upvals[upvaluesOf(value.value.p).findIndex(({ name }) => name === step[1])];
  }
  return variable && baseline.places.has(variable) ? { variable } : "missing";
}
