import { toLua } from "../crossing.ts";
import type { Machine } from "../machine.ts";
import { unmetered } from "../meter.ts";
import type { DebugTools } from "./contract.ts";
import { dataDigest } from "./data-digest.ts";
import { evaluate, isExpression } from "./evaluate.ts";
import { peek } from "./peek.ts";
import { stackOf, Tracer } from "./tracer.ts";

export function debugToolsOf(machine: Machine): DebugTools {
  const tracer = new Tracer(machine);
  return {
    peek: (value) => peek(unmetered(() => toLua(machine, value))),
    evaluate: (snippet) => evaluate(machine, snippet),
    isExpression,
    stackOf,
    dataDigest: (values, nameOf) =>
      unmetered(() =>
        dataDigest(
          values.map((value) => toLua(machine, value)),
          nameOf,
        ),
      ),
    trace: (hear) => tracer.begin(hear),
    endTrace: () => tracer.end(),
  };
}
