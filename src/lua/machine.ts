import type { Origin } from "../protocol/problem.ts";
import { Baseline } from "./baseline/baseline.ts";
import type { HandleCodec, SandboxHost, SandboxMod } from "./contract.ts";
import { FrozenTables } from "./frozen-tables.ts";
import type { HandleKind } from "./handle.ts";
import type { Instruction } from "./interpreter/instruction.ts";
import type { Look } from "./look.ts";
import { RetainedMemory } from "./memory.ts";
import { Meter } from "./meter.ts";
import { NativeNames } from "./native-names.ts";
import { Dormant } from "./snapshot/dormant.ts";
import { resetStack } from "./stack.ts";
import { ShapeTree } from "./tables/shape.ts";
import type { Table } from "./tables/table.ts";
import { lstate, type Thread, type TValue } from "./vm.ts";

/** One mod's part of the Lua state. */
export interface Environment {
  readonly mod: SandboxMod;
  readonly state: Table;
  readonly globals: Table;
  /** The mod's own `string` table, which gives strings their methods while its code runs. */
  readonly strings: Table;
  readonly stringMetatable: Table;
  readonly loaded: Table;
  readonly preload: Table;
  /** What each file returned, and the name under which it was last put in `package.loaded`. Both are by path. */
  readonly modules: Table;
  readonly requiredAs: Table;
  /** Lists of the functions that the mod has handed to the host, by where they went. */
  readonly hooks: Table;
}

/** A module whose file is running. */
export interface RunningModule {
  readonly mod: string;
  readonly path: string;
  readonly noteGlobal?: (globals: Table, key: TValue) => void;
}

/** The state of one sandbox, which the rest of this folder works on. */
export class Machine {
  readonly main = lstate.lua_newstate();
  readonly memory: RetainedMemory = new RetainedMemory(this);
  readonly meter: Meter = new Meter(() => this.memory.check());
  readonly shapes = new ShapeTree();
  readonly environments = new Map<string, Environment>();

  /** The running thread, and those that wait for it, outermost first. */
  thread: Thread = this.main;
  /** The coroutine that the host is about to resume. */
  resumed: Thread = this.main;
  readonly resumers: Thread[] = [];
  /** The modules that are being loaded, outermost first. */
  readonly loading: RunningModule[] = [];
  /** Tables with a lower id were made before the host's running call. */
  callFloor = 0;
  look: Look | undefined = undefined;
  /** Whether tables and fields remember their lines. */
  recording = false;
  /** Either of those two holds, so every write to a table has to be looked at. */
  watching = false;
  /** Set by the debugger. Calls that start while it is set report each instruction to it. */
  tracer: ((L: Thread, coming: Instruction) => void) | undefined = undefined;
  /** Where an error came from, when the stack that it reaches no longer shows that. */
  carried: { readonly error: unknown; readonly frames: readonly Origin[] } | undefined;

  readonly handleKinds = new Map<unknown, HandleKind>();
  readonly natives = new NativeNames();
  readonly frozen = new FrozenTables(this.meter);
  /** Those that mods have registered, by `mod:name`. */
  readonly metatables = new Map<string, Table>();
  baseline: Baseline = new Baseline(this);
  dormant = new Dormant();
  /** For saving a module that is first required in play. */
  handles: HandleCodec | undefined;

  /** The numbers that `tostring` has given out in this call, in place of addresses. */
  addresses: Map<unknown, number> | undefined;
  /** What `io.write` has written of a line. */
  unfinishedLine: { readonly origin: Origin; bytes: string } | undefined;

  constructor(readonly host: SandboxHost) {
    this.main.l_G.machine = this;
    resetStack(this.main);
  }

  watch(look: Look | undefined, recording: boolean): void {
    this.look = look;
    this.recording = recording;
    this.watching = recording || look !== undefined;
  }
}
