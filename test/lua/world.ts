import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { formatOrigin, Mistake } from "../../src/protocol/problem.ts";
import { Failure, type HandleCodec, type Sandbox } from "../../src/lua/contract.ts";
import { createSandbox } from "../../src/lua/sandbox.ts";
import type { LuaFunction, LuaTable, LuaValue } from "../../src/lua/values.ts";

export const BUDGET = 300_000;

export class Beast {
  hp = 5;
  constructor(readonly name: string) {}
}

/** A sandbox with a host that records what it is asked. */
export class World {
  readonly printed: string[] = [];
  readonly seeds: string[] = [];
  readonly draws: string[] = [];
  readonly beasts = new Map(["rat", "bat"].map((name) => [name, new Beast(name)]));
  bits: number[] = [];
  time = 0;

  readonly codec: HandleCodec = {
    name: (host) => [...this.beasts].find(([, beast]) => beast === host)?.[0],
    isOfWorld: () => true,
    recipe: () => undefined,
    find: (name) => this.beasts.get(name),
  };

  readonly sandbox: Sandbox = createSandbox({
    randomBits: (mod) => (this.draws.push(mod), this.bits.shift() ?? 0),
    randomSeed: (mod, seed) => void this.seeds.push(`${mod} ${seed}`),
    clock: () => this.time,
    print: (origin, text) => void this.printed.push(`${formatOrigin(origin)} ${text}`),
  });

  constructor() {
    this.sandbox.addClass(Beast, {
      name: "Beast",
      methods: new Map([["greet", ([self, other]) => (self instanceof Beast ? [self.name, other] : undefined)]]),
      get(beast, key) {
        if (key === "hp" || key === "name") return beast[key];
        throw new Mistake(`unknown field "${key}"`);
      },
      set(beast, key, value) {
        if (key !== "hp" || typeof value !== "number") throw new Mistake(`cannot set "${key}"`);
        beast.hp = value;
      },
      keys: () => ["name", "hp"],
      describe: (beast) => `Beast ${beast.name}`,
    });
  }

  /** A lone string is the mod's init.lua. */
  add(
    id: string,
    files: string | Record<string, string>,
    globals: Record<string, LuaValue> = {},
    needs: string[] = [],
  ) {
    this.sandbox.addMod({
      id,
      ...(this.sandbox.isTable(globals["state"]) && { state: globals["state"] }),
      sources: new Map(Object.entries(typeof files === "string" ? { "init.lua": files } : files)),
      dependencies: new Set(needs),
      globals: new Map([...this.beasts, ...Object.entries(globals)]),
    });
  }

  load(...mod: Parameters<World["add"]>): LuaValue {
    this.add(...mod);
    return this.sandbox.runFile(mod[0], "init.lua", BUDGET);
  }

  loadFunction(...mod: Parameters<World["add"]>): LuaFunction {
    return this.asFunction(this.load(...mod));
  }

  /** Saves the heap, with a `state` and any other tables of the host's. */
  save(state: LuaTable, ...others: LuaTable[]) {
    const roots = others.map((value) => ({ value, mod: "m", path: "Rat#1.data" }));
    return this.sandbox.saveHeap([{ value: state, mod: "m", path: "state", isState: true }, ...roots], this.codec);
  }

  /** Gives the `state` of `mod`, and then the other tables. */
  restore(bytes: Uint8Array, others = 0, mod = "m"): LuaTable[] {
    const options = {
      handles: this.codec,
      renameMod: (id: string) => id,
      isSameCode: () => true,
      runAgain: () => undefined,
    };
    const saved = this.sandbox.openHeap(bytes, options);
    const tables = [saved.state(0, mod), ...Array.from({ length: others }, (_, at) => saved.table(at + 1))];
    saved.finish();
    return tables;
  }

  asFunction(value: LuaValue): LuaFunction {
    if (!this.sandbox.isFunction(value)) throw new Error(`expected a function, got ${JSON.stringify(value)}`);
    return value;
  }

  asTable(value: LuaValue): LuaTable {
    if (!this.sandbox.isTable(value)) throw new Error(`expected a table, got ${JSON.stringify(value)}`);
    return value;
  }
}

export function run(source: string, globals: Record<string, LuaValue> = {}): LuaValue {
  return new World().load("m", source, globals);
}

/** In bytes. */
export function heapAfterCollection(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

export function asFailure(result: LuaValue): Failure {
  if (!(result instanceof Failure)) throw new Error(`expected a failure, got a ${typeof result}`);
  return result;
}

/** `m/init.lua:3: message`. */
export function problem(result: LuaValue): string {
  const { origin, message } = asFailure(result);
  return `${formatOrigin(origin)}: ${message}`;
}

/** All values of an expression, as `tostring` shows them, or the message of its error. */
export function show(expression: string): LuaValue {
  const result = run(`local values = table.pack(${expression})
    for i = 1, values.n do values[i] = tostring(values[i]) end
    return table.concat(values, " ")`);
  return result instanceof Failure ? result.message : result;
}
