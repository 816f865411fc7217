import type { Origin } from "../protocol/problem.ts";
import type { SandboxHost, SandboxMod } from "./contract.ts";
import type { HandleKind } from "./handle.ts";
import type { Instruction } from "./interpreter/instruction.ts";
import { RetainedMemory } from "./memory.ts";
import { Meter } from "./meter.ts";
import { resetStack } from "./stack.ts";
import { ShapeTree } from "./tables/shape.ts";
import type { Table } from "./tables/table.ts";
import { lstate, type Thread, type TValue } from "./vm.ts";

/** One mod's part of the Lua state. */
export interface Environment {
  readonly mod: SandboxMod;
  readonly globals: Table;
  /** The mod's own `string` table, which gives strings their methods while its code runs. */
  readonly strings: Table;
  readonly stringMetatable: Table;
  readonly loaded: Table;
  readonly preload: Table;
  /** What each file returned, by path. */
  readonly modules: Map<string, TValue>;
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
  readonly resumers: Thread[] = [];
  /** The modules that are being loaded, outermost first. */
  readonly loading: { readonly mod: string; readonly path: string }[] = [];
  /** During a look, tables with a lower id cannot be written. */
  lookFloor = 0;
  /** Whether tables and fields remember their lines. */
  recording = false;
  /** Either of those two holds, so every write to a table has to be looked at. */
  watching = false;
  /** Set by the debugger. Calls that start while it is set report each instruction to it. */
  tracer: ((L: Thread, coming: Instruction) => void) | undefined = undefined;
  /** Where an error came from, when the stack that it reaches no longer shows that. */
  carried: { readonly error: unknown; readonly frames: readonly Origin[] } | undefined;

  readonly handleKinds = new Map<unknown, HandleKind>();
  readonly frozen = new WeakMap<object, Table>();
  readonly metatables = new Map<string, Table>();
  /** The metatable's name for each restored table whose metatable is not registered. */
  readonly orphans = new WeakMap<Table, string>();

  /** The numbers that `tostring` has given out in this call, in place of addresses. */
  addresses: Map<unknown, number> | undefined;
  /** What `io.write` has written of a line. */
  unfinishedLine: { readonly origin: Origin; bytes: string } | undefined;

  constructor(readonly host: SandboxHost) {
    this.main.l_G.machine = this;
    resetStack(this.main);
  }

  watch(lookFloor: number, recording: boolean): void {
    this.lookFloor = lookFloor;
    this.recording = recording;
    this.watching = recording || lookFloor > 0;
  }
}
