import { call } from "../calls.ts";
import { compileText, CONSOLE, instantiate } from "../chunks.ts";
import { Failure } from "../contract.ts";
import { toLua } from "../crossing.ts";
import { whileLooking } from "../look.ts";
import type { Machine } from "../machine.ts";
import { unmetered } from "../meter.ts";
import { push, slot } from "../stack.ts";
import { decode, encode } from "../strings.ts";
import { setField } from "../tables/fields.ts";
import { Table } from "../tables/table.ts";
import { ALL_RESULTS, copy, isFalse, ldo, Native, tableValue, TString, type TValue } from "../vm.ts";
import type { Evaluation, EvaluationRequest } from "./contract.ts";

/** It has the mod's globals. One that it sets while it only looks lasts for that line. */
export function evaluate(machine: Machine, snippet: EvaluationRequest): Evaluation {
  const { source, mod, budget, looks } = snippet;
  const failed = (error: string): Evaluation => ({ values: [], truthy: false, error });
  const globals = machine.environments.get(mod)?.globals;
  if (globals === undefined) return failed(`the mod "${mod}" is not loaded.`);

  const { meter } = machine;
  const { fuel } = meter;
  let values: TValue[] = [];
  const expression = compile(`return ${source}`, mod);
  const proto = expression instanceof TString ? compile(source, mod) : expression;
  if (proto instanceof TString) return failed(withoutPlace(decode(proto.hash)));
  const attempt = (): Evaluation => {
    const scope = unmetered(() => scopeOf(machine, snippet, globals));
    const run = new Native(CONSOLE, (L) => {
      const at = L.top;
      push(L, instantiate(proto, tableValue(scope)));
      ldo.luaD_callnoyield(L, at, ALL_RESULTS);
      values = Array.from({ length: L.top - at }, (_, index) => copy(slot(L, at + index)));
      return 0;
    });
    const result = call(machine, run, [], budget);
    if (result instanceof Failure) return failed(withoutPlace(result.message));
    return { values, truthy: values[0] !== undefined && !isFalse(values[0]) };
  };
  try {
    return looks ? whileLooking(machine, attempt) : attempt();
  } finally {
    if (looks) meter.fuel = fuel;
  }
}

export function isExpression(source: string): boolean {
  return !(compile(`return ${source}`, "") instanceof TString);
}

function compile(text: string, mod: string): ReturnType<typeof compileText> {
  return unmetered(() => compileText(encode(text), `=${CONSOLE}`, { mod, file: CONSOLE, line: 1 }));
}

function scopeOf(machine: Machine, { mod, bindings, looks }: EvaluationRequest, globals: Table): Table {
  const { main } = machine;
  const scope = new Table(main, mod);
  scope.metatable = new Table(main, mod);
  setField(scope.metatable, "__index", tableValue(globals));
  if (!looks) setField(scope.metatable, "__newindex", tableValue(globals));
  for (const [name, value] of bindings) setField(scope, name, toLua(machine, value));
  return scope;
}

function withoutPlace(message: string): string {
  return message.replace(new RegExp(`^${CONSOLE}:\\d+: `), "");
}
