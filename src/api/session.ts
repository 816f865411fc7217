import { Random } from "../grid/random.ts";
import type { LevelMaker } from "../levels/maker.ts";
import { Failure, type Sandbox } from "../lua/contract.ts";
import { BUDGETS } from "../lua/limits.ts";
import { createSandbox } from "../lua/sandbox.ts";
import type { LuaTable } from "../lua/values.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import { Contributions } from "../packs/contributions.ts";
import type { Resolver } from "../packs/resolver.ts";
import type { Numeric } from "../protocol/numeric.ts";
import { Mistake, type Origin, problemAt } from "../protocol/problem.ts";
import type { Schemas } from "../protocol/schema.ts";
import type { Kind } from "../schema/definition.ts";
import type { Hook } from "../schema/hook.ts";
import type { Typed } from "../schema/types.ts";
import type { Entity } from "../sim/entity.ts";
import type { Handler } from "../sim/scripts.ts";
import { worldStateKey } from "../sim/state-key.ts";
import type { World } from "../sim/world.ts";
import { Bridge } from "./binding/bridge.ts";
import { HookRunner } from "./hook-runner.ts";
import { ModOutput, problemOf } from "./output.ts";

/** What Lua is running for, which decides what it may do. */
export type Activity = "loading" | "resolving" | "playing" | "generating" | "looking";

export interface PendingHandler extends Handler {
  readonly event: string;
  readonly priority: Numeric;
  /** The line of the `on`, in the mod that was loading. */
  readonly origin: Origin;
}

export interface ModTest {
  readonly name: string;
  readonly hook: Hook;
}

/** One Lua state with the mods loaded into it. A reload makes a new one. */
export class Session {
  readonly sandbox: Sandbox;
  readonly bridge: Bridge;
  readonly scripts: HookRunner;
  output = new ModOutput();

  activity: Activity = "loading";
  /** While loading, the mod that definitions belong to. */
  loadingMod = "";
  readonly contributions: Contributions;
  readonly listeners: PendingHandler[] = [];
  /** The version of each mod that is being loaded. */
  readonly versions = new Map<string, string>();
  /** The text of each mod's Lua files, by path. */
  readonly sources = new Map<string, ReadonlyMap<string, string>>();
  /** Each mod's `state`. Those of mods that a save had, but that are not loaded, are kept here too. */
  readonly states = new Map<string, LuaTable>();
  /** `world` and the namespaces, by name. */
  readonly globalHandles = new Map<string, object>();
  /** Set while a `patch.each` function runs. */
  resolver: Resolver | undefined;
  /** Set while a migration runs: what the save holds for a field that is no longer declared, or no longer fits. */
  savedField: ((entity: Entity, name: string) => unknown) | undefined;
  /** Set while a mod's tests are collected or run. */
  tests: ModTest[] | undefined;

  catalogue: Catalogue | undefined;
  currentWorld: World | undefined;
  /** It may need a second Lua state, so whoever loads the mods sets it. */
  populate: LevelMaker["populate"] = (_seed, _address, plan) => plan.things;

  /** Each mod's random stream for loading. No snapshot holds it. */
  private readonly loadingStreams = new Map<string, Random>();
  /** How often one of those has been drawn from or seeded. */
  loadingDraws = 0;
  /** Each mod's random stream for the present look. */
  private lookStreams = new Map<string, Random>();
  private layoutStream: Random | undefined;

  constructor(kinds: readonly Kind<unknown>[]) {
    this.contributions = new Contributions(kinds);
    this.sandbox = createSandbox({
      randomBits: (mod) => this.random(mod).bits(),
      randomSeed: (mod, seed) => this.reseed(mod, seed),
      clock: () => (this.activity === "generating" ? 0 : (this.currentWorld?.turn ?? 0)),
      print: (origin, text) => this.output.print(origin, text),
    });
    this.bridge = new Bridge(this.sandbox);
    this.scripts = new HookRunner(this);
  }

  get content(): Catalogue {
    if (this.catalogue !== undefined) return this.catalogue;
    throw new Mistake("definitions cannot be read until every mod has loaded. Do this in a hook, or in patch.each.");
  }

  get world(): World {
    if (this.activity === "generating")
      throw new Mistake("a layout cannot see the world: it depends on its seed alone.");
    if (this.currentWorld !== undefined) return this.currentWorld;
    const remedy = this.tests === undefined ? 'Do this in a hook, or in on("start").' : "Make one with scenario().";
    throw new Mistake(`there is no world yet. ${remedy}`);
  }

  get levelMaker(): LevelMaker {
    let spent = 0;
    const run: LevelMaker["runMeasure"] = (hook, args, random, area) => {
      const { activity, layoutStream } = this;
      const before = this.sandbox.spent;
      [this.activity, this.layoutStream] = ["generating", random];
      try {
        const value = this.bridge.look(hook, args, BUDGETS.layoutBase + area * BUDGETS.layoutPerCell);
        return value instanceof Failure ? problemOf(value) : { value };
      } finally {
        [this.activity, this.layoutStream] = [activity, layoutStream];
        spent += this.sandbox.spent - before;
      }
    };
    return {
      content: this.content,
      runLayout(...args) {
        const result = run(...args);
        return "message" in result ? result : undefined;
      },
      runMeasure: run,
      spent: () => spent,
      populate: (...args) => this.populate(...args),
    };
  }

  /** Warns the line of Lua that is running. */
  warn(message: string): void {
    this.output.report(problemAt(this.sandbox.callerOrigin(), message, "warning"));
  }

  /** Checks a value from the calling mod. */
  check<Value>(schema: Typed<Value>, value: unknown, what: string): Value {
    return this.bridge.check(schema, value, this.sandbox.callerMod(), what, this.catalogue);
  }

  /** Like `check` for a record, but quicker, and what it gives can be changed. */
  checkFields(fields: Schemas, table: object, what: string): Record<string, unknown> {
    return this.bridge.checkFields(fields, table, this.sandbox.callerMod(), what, this.catalogue);
  }

  /** Runs `read` where the API refuses every change. In one world, every look draws the same random numbers. */
  look<Result>(read: () => Result): Result {
    const { activity, lookStreams } = this;
    [this.activity, this.lookStreams] = ["looking", new Map<string, Random>()];
    try {
      return read();
    } finally {
      [this.activity, this.lookStreams] = [activity, lookStreams];
    }
  }

  /** The stream behind a mod's `math.random` at this moment. */
  random(mod: string): Random {
    if (this.layoutStream !== undefined) return this.layoutStream;
    const world = this.currentWorld;
    if (this.activity === "playing" && world) return world.streams.get(`mod ${mod}`);
    const streams = this.unsavedStreams();
    const stream =
      streams.get(mod) ?? Random.fromSeed(this.activity === "looking" && world ? worldStateKey(world) : "", mod);
    streams.set(mod, stream);
    return stream;
  }

  private unsavedStreams(): Map<string, Random> {
    if (this.activity === "looking") return this.lookStreams;
    this.loadingDraws++;
    return this.loadingStreams;
  }

  private reseed(mod: string, seed: string): void {
    if (this.layoutStream !== undefined) this.layoutStream = Random.fromSeed(seed, mod);
    else if (this.activity === "playing" && this.currentWorld) this.currentWorld.streams.reseed(`mod ${mod}`, seed);
    else this.unsavedStreams().set(mod, Random.fromSeed(seed, mod));
  }
}
