export declare const opaque: unique symbol;

/** A Lua table. The host reads and writes it through the sandbox. */
export interface LuaTable {
  readonly [opaque]: "table";
}

export interface LuaFunction {
  readonly [opaque]: "function";
}

export type LuaCoroutine = object;

/**
 * A value on the host's side of the boundary.
 *
 * From Lua: nil is `undefined`, a float or an integer that fits 32 bits is a `number`, a larger integer is a `bigint`,
 * a string is decoded as UTF-8, a table, function or coroutine is an opaque object that keeps its identity, and a
 * handle is the host object that it stands for.
 *
 * To Lua, the same backwards, and: `null` is nil; a whole `number` that fits 32 bits is an integer; an array or a plain
 * object becomes a new table; a frozen one (`Object.freeze`) becomes a read-only table, once, which is then reused.
 */
export type LuaValue = undefined | null | boolean | number | bigint | string | object;

/** What a host function returns to give Lua more than one value. */
export class Several {
  constructor(readonly values: readonly LuaValue[]) {}
}

/** Throw a `Mistake` to raise a Lua error on the calling line. Any other exception is a bug, and no `pcall` sees it. */
export type HostFunction = (args: readonly LuaValue[]) => LuaValue;
