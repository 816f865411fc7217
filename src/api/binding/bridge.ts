import type { Failure, Sandbox } from "../../lua/contract.ts";
import type { LuaFunction, LuaTable, LuaValue } from "../../lua/values.ts";
import type { Catalogue } from "../../packs/catalogue.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import { formatOrigin, Mistake, type Origin } from "../../protocol/problem.ts";
import type { Schemas } from "../../protocol/schema.ts";
import { alwaysPresent, check, checkAs } from "../../schema/check.ts";
import { copyOf, Given } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";
import type { Scope, ScriptValues } from "../../schema/scope.ts";
import { t, type Typed } from "../../schema/types.ts";
import { LIMITS } from "../../protocol/limits.ts";

/** What reading one entry of a table is billed, in instructions and in bytes. */
const ENTRY_COST = 10;
const ENTRY_BYTES = 50;
/** Tables can share tables, so a small value may spell out an enormous one. */
const MOST_ENTRIES = 200_000;

const NO_NAMES: ReadonlyMap<string, unknown> = new Map();

/** One call of a hook. `looks` is true for a panel, a prompt or a layout. */
export interface HookCall {
  readonly hook: Hook;
  /** The hook's function or, for a script, one of its coroutines or conditions. */
  readonly callee: object;
  readonly args: readonly unknown[];
  readonly budget: number;
  readonly looks: boolean;
}

/** Carries values between Lua and the layers that know nothing of it. */
export class Bridge implements ScriptValues {
  /** How many hooks have been called. It tells one call from the next. */
  calls = 0;
  /** The API class of each host class, by its constructor. */
  readonly classNames = new Map<unknown, string>();
  /** Set by tools that study a run: it wraps each call of a hook, and must return what `run` returns. */
  around: ((call: HookCall, run: () => LuaValue | Failure) => LuaValue | Failure) | undefined;
  private entriesRead = 0;
  private hooksByLine: Map<string, number> | undefined = new Map();
  private readonly hooks = new WeakMap<LuaFunction, Hook>();

  constructor(private readonly sandbox: Sandbox) {}

  /**
   * With `apart`, the call has a budget of its own, and a call that encloses it is not charged. `callee` runs in the
   * hook's name: another function, or a coroutine to resume.
   */
  call(hook: Hook, args: readonly unknown[], budget: number, apart = false, callee = hook.fn): LuaValue | Failure {
    this.calls++;
    const values = args as readonly LuaValue[];
    if (this.around === undefined) return this.run(callee, values, budget, apart);
    return this.around({ hook, callee, args, budget, looks: false }, () => this.run(callee, values, budget, apart));
  }

  private run(callee: object, args: readonly LuaValue[], budget: number, apart: boolean): LuaValue | Failure {
    const { sandbox } = this;
    return sandbox.isFunction(callee)
      ? sandbox.call(callee, args, budget, apart)
      : sandbox.resume(callee, args, budget, apart);
  }

  look(hook: Hook, args: readonly unknown[], budget: number, apart = false): LuaValue | Failure {
    const run = (): LuaValue | Failure =>
      this.sandbox.look(hook.fn as LuaFunction, args as readonly LuaValue[], budget, apart);
    return this.around === undefined ? run() : this.around({ hook, callee: hook.fn, args, budget, looks: true }, run);
  }

  mayReturnNumber(hook: Hook): boolean {
    return this.sandbox.mayReturnNumber(hook.fn as LuaFunction);
  }

  /** Checks a value that `mod` gave. Without a catalogue, while mods load, it can hold no ids. */
  check<Value>(
    schema: Typed<Value>,
    value: unknown,
    mod: string,
    what: string,
    catalogue: Catalogue | undefined,
  ): Value {
    this.entriesRead = 0;
    return checkAs(what, schema, value, catalogue?.scope(mod) ?? this.scopeWithoutIds());
  }

  /**
   * Checks a table of named fields, such as a query, as most calls in a turn have one. It reads the table in place, and
   * leaves any that does not fit to `check`, which can say why.
   */
  checkFields(
    fields: Schemas,
    table: object,
    mod: string,
    what: string,
    catalogue: Catalogue | undefined,
  ): Record<string, unknown> {
    if (catalogue !== undefined && this.sandbox.isTable(table)) {
      try {
        return this.readFields(fields, table, catalogue.scope(mod));
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
      }
    }
    return copyOf(this.check(t.record(fields), table, mod, what, catalogue));
  }

  private readFields(fields: Schemas, table: LuaTable, scope: Scope): Record<string, unknown> {
    const record: Record<string, unknown> = {};
    let count = 0;
    this.entriesRead = 0;
    this.sandbox.forEach(table, (item, key) => {
      if (typeof key !== "string" || !Object.hasOwn(fields, key)) throw new Mistake("it has an unknown field.");
      record[key] = check(fields[key] ?? t.any(), item, scope);
      count++;
    });
    this.sandbox.charge(count * ENTRY_COST, count * ENTRY_BYTES);
    for (const [name, schema] of alwaysPresent(fields)) record[name] ??= check(schema, undefined, scope);
    return record;
  }

  isTable(value: unknown): boolean {
    return this.sandbox.isTable(value);
  }

  open(value: unknown): Given | undefined {
    if (!this.sandbox.isTable(value)) return undefined;
    const { list, named } = this.entriesOf(value);
    return new Given(list, named ?? NO_NAMES, undefined, value);
  }

  hook(value: unknown): Hook | undefined {
    if (!this.sandbox.isFunction(value)) return undefined;
    let hook = this.hooks.get(value);
    if (hook === undefined) {
      const origin = this.sandbox.functionOrigin(value);
      const ordinal = (this.hooksByLine?.get(formatOrigin(origin)) ?? 0) + 1;
      this.hooksByLine?.set(formatOrigin(origin), ordinal);
      this.hooks.set(value, (hook = new Hook(value, origin, ordinal)));
    }
    return hook;
  }

  /** Functions made in play are not numbered: a reload would not make them again in the same order. */
  finishLoading(): void {
    this.hooksByLine = undefined;
  }

  className(value: unknown): string | undefined {
    return typeof value === "object" && value !== null ? this.classNames.get(value.constructor) : undefined;
  }

  /**
   * A deep copy that knows the line of each field, for what is checked only after every mod has loaded. Saves know the
   * functions in it by `holder`, such as `monster "rat"`, and their fields.
   */
  capture(table: object, mod: string, holder: string): Given {
    this.entriesRead = 0;
    const captured = this.copy(table, 0, mod, holder);
    if (captured instanceof Given) return captured;
    throw new Mistake("a table of fields is needed here.");
  }

  private copy(value: object, depth: number, mod: string, holder: string): unknown {
    const { sandbox } = this;
    if (!sandbox.isTable(value)) {
      sandbox.keep(mod, holder, value);
      return this.hook(value) ?? value;
    }
    if (depth > LIMITS.nesting) throw new Mistake("this table is nested too deeply, or holds itself.");
    const { list, named } = this.entriesOf(value);
    const copied = (item: unknown, key: string): unknown =>
      typeof item === "object" && item !== null
        ? this.copy(item, depth + 1, mod, key === "" ? holder : `${holder}.${key.slice(0, 40)}`)
        : item;
    const items = list.map((item) => copied(item, ""));
    named?.forEach((item, key) => typeof item === "object" && named.set(key, copied(item, key)));
    return new Given(items, named ?? NO_NAMES, (key): Origin | undefined => sandbox.tableOrigin(value, key));
  }

  private entriesOf(table: LuaTable): { list: unknown[]; named: Map<string, unknown> | undefined } {
    let named: Map<string, unknown> | undefined;
    const list: unknown[] = [];
    let count = 0;
    this.sandbox.forEach(table, (item, key) => {
      count++;
      if (key === list.length + 1) list.push(item);
      else if (typeof key === "string" || isNumeric(key)) (named ??= new Map<string, unknown>()).set(String(key), item);
      else throw new Mistake("a key here must be a string or a whole number.");
    });
    // A list need not have been filled in order.
    for (let next = String(list.length + 1); named?.has(next); next = String(list.length + 1)) {
      list.push(named.get(next));
      named.delete(next);
    }
    this.entriesRead += count + 1;
    if (this.entriesRead > MOST_ENTRIES) throw new Mistake(`one value can hold at most ${MOST_ENTRIES} entries.`);
    this.sandbox.charge(count * ENTRY_COST, count * ENTRY_BYTES);
    return { list, named };
  }

  private scopeWithoutIds(): Scope {
    const refuse = (): never => {
      throw new Mistake("ids cannot be looked up until every mod has loaded. Do this in a hook.");
    };
    return { values: this, qualify: refuse, fieldsOf: refuse, paramsOf: refuse };
  }
}
