import { pow } from "../grid/portable-math.ts";
import { Mistake } from "../protocol/problem.ts";
import { positionOf, runningFrame, runningMod } from "./frames.ts";
import { write } from "./guards.ts";
import { readHandle, writeHandle } from "./classes.ts";
import { SIZES } from "./limits.ts";
import { charge } from "./meter.ts";
import { floatText } from "./numerals.ts";
import { encode, stringValue } from "./strings.ts";
import {
  embedder,
  HANDLE,
  lvm,
  type Proto,
  raise,
  slot,
  STRING,
  type Table,
  tableValue,
  type Thread,
  type TValue,
} from "./vm.ts";

/** Making an `Error` records JavaScript's stack, which is slow. */
const MISTAKE_COST = 600;

/** Answers the calls that the patch adds to Fengari. */
export function connectInterpreter(): void {
  Object.assign(embedder, { created, write, index, assign, caught, pow: power, floatText });
}

function created(L: Thread, table: Table, proto: Proto): Table {
  embedder.meter.allocate(SIZES.table);
  table.maker = proto.chunk.mod;
  if (L.l_G.machine.recording) table.site = { chunk: proto.chunk, lines: proto.tablelines[L.ci.l_savedpc - 1] ?? [] };
  return table;
}

function index(L: Thread, target: TValue, key: TValue, result: number): boolean {
  const { machine } = L.l_G;
  if (target.type === HANDLE) {
    const value = readHandle(machine, target.value, key);
    slot(L, result).setfrom(value);
    return true;
  }
  const environment = target.type === STRING ? machine.environments.get(runningMod(machine)) : undefined;
  if (environment === undefined) return false;
  charge(2);
  lvm.luaV_gettable(L, tableValue(environment.strings), key, result);
  return true;
}

function assign(target: TValue, key: TValue, value: TValue): boolean {
  if (target.type === HANDLE) writeHandle(target.value, key, value);
  return target.type === HANDLE;
}

function caught(L: Thread, thrown: unknown): never {
  if (!(thrown instanceof Mistake)) throw thrown;
  charge(MISTAKE_COST);
  return raise(L, stringValue(positionOf(runningFrame(L.l_G.machine)) + encode(thrown.message)));
}

function power(x: number, y: number): number {
  if (y !== 2 && y !== 0.5) charge(40);
  return pow(x, y);
}
