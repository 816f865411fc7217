import type { Origin } from "../../protocol/problem.ts";
import type { LuaValue } from "../values.ts";

/** A Lua value as a person reads it. Reading one runs no Lua, not even a metamethod. */
export interface Peek {
  /** As Lua's `type` gives it. */
  readonly type: string;
  readonly text: string;
  /** Where a function was written. */
  readonly origin?: Origin;
  /** What a handle stands for. */
  readonly host?: object;
  /** For a table that holds anything: its first entries, in the order of `pairs`, and how many it has. */
  readonly entries?: (most: number) => { readonly first: readonly Named[]; readonly count: number };
}

export type Named = readonly [name: string, value: Peek];

/** Names, with values that are opaque and only for handing back. */
type Bindings = ReadonlyMap<string, LuaValue>;

/** One running Lua function. Its variables are copies, so they outlast the call. */
export interface Activation {
  /** What its caller calls it, if a Lua function called it by a name. */
  readonly name: string | undefined;
  readonly origin: Origin;
  /** Its first line. */
  readonly defined: Origin;
  readonly locals: Bindings;
  readonly upvalues: Bindings;
}

/** A line that is about to run, or a function that is about to return. Its methods work only inside the listener. */
export interface TraceEvent {
  readonly origin: Origin;
  readonly returning: boolean;
  /** A coroutine goes on in the middle of a line, which was reported when it began. */
  readonly resuming: boolean;
  /** How many Lua functions are running, in all coroutines. */
  depth(): number;
  /** Innermost first. */
  stack(most: number): Activation[];
  returned(): LuaValue[];
}

export interface Evaluation {
  /** Opaque, like bindings. */
  readonly values: readonly LuaValue[];
  readonly truthy: boolean;
  readonly error?: string;
}

export interface EvaluationRequest {
  /** An expression or statements. */
  readonly source: string;
  /** Whose globals and rights it has. */
  readonly mod: string;
  readonly bindings: Bindings;
  readonly budget: number;
  /** It may write to no table, and the running call is not charged for it. */
  readonly looks: boolean;
}

/** What debugging tools need of a sandbox. */
export interface DebugTools {
  peek(value: LuaValue): Peek;
  evaluate(snippet: EvaluationRequest): Evaluation;
  isExpression(source: string): boolean;
  /** The functions that wait in a coroutine, innermost first. */
  stackOf(coroutine: object): Activation[];
  /** Equal for equal data, whatever code made it. `nameOf` tells handles apart. */
  dataDigest(values: readonly LuaValue[], nameOf: (host: object) => string | undefined): number;
  /** Hears of lines and returns. It costs no instructions. What `hear` throws ends every running call. */
  trace(hear: (event: TraceEvent) => void): void;
  endTrace(): void;
}
