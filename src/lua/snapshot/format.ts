import { decode, encode } from "@msgpack/msgpack";
import * as z from "zod/mini";
import { Mistake } from "../../protocol/problem.ts";
import { FIRST_STEP, STEP, type Step } from "../baseline/address.ts";
import type { LateModule } from "../baseline/baseline.ts";

export const VERSION = 3;

/** A saved heap. It is stored as a MessagePack array of `VERSION` and these, in this order. */
export interface SavedHeap {
  readonly strings: readonly string[];
  readonly floats: readonly number[];
  /** Each has the index of an earlier one to go on from, or -1. */
  readonly addresses: readonly (readonly [parent: number, step: Step])[];
  /** One record after another: its `KIND`, its number of tokens, and the tokens. */
  readonly records: readonly number[];
  /** Tokens for the host's values, and for the records that nothing need refer to: the changes to what was loaded. */
  readonly roots: readonly number[];
  readonly changes: readonly number[];
  readonly lateModules: readonly LateModule[];
}

/** A token is `TAGS * payload + tag`. Unless it says otherwise, a payload is an index into the list of that name. */
export const TAGS = 8;
export const TAG = {
  /** The payload is a `SPECIAL`. */
  special: 0,
  /** The payload is twice an integer of 32 bits, or twice its negative less one. */
  integer: 1,
  /** These three index `strings`, for its digits, its bytes and the host's name for it. */
  long: 2,
  string: 3,
  handle: 4,
  float: 5,
  record: 6,
  address: 7,
} as const;

/** MessagePack would lose the sign of zero, and engines differ in the bits of NaN. `same` is "as it was loaded". */
export const SPECIAL = { nil: 0, false: 1, true: 2, negativeZero: 3, nan: 4, same: 5, mainThread: 6 } as const;

/** Contents are a list's size, its items, and then each other key and its value. */
export const KIND = {
  /** An address or nil, its maker, guard and metatable, and contents. One with an address is a copy of a loaded table. */
  table: 0,
  /** Contents. */
  frozen: 1,
  /** Its metatable, and for one that a late module has made, its first contents. */
  cache: 2,
  /** An address, and the type tag of what it led to or `VARIABLE`. */
  loaded: 3,
  /** A value. */
  variable: 4,
  /** The address of its code, and a variable for each upvalue. */
  closure: 5,
  /** A name, and the variables that it holds. */
  native: 6,
  /** A name and a value, from which the host makes a handle or a function. */
  host: 7,
  /** Nil, or the address of a loaded one that has run since; its stack's size; and its frames. See `coroutines.ts`. */
  coroutine: 8,
  /** The address of a loaded table, and what `patches.ts` describes. */
  patch: 9,
  /** The address of a loaded variable, a digest of its declaration, and its value. */
  assignment: 10,
} as const;

export const VARIABLE = -1;

export function token(tag: number, payload: number): number {
  return TAGS * payload + tag;
}

export const [NIL_TOKEN, SAME_TOKEN] = [token(TAG.special, SPECIAL.nil), token(TAG.special, SPECIAL.same)];

export function encodeHeap({
  strings,
  floats,
  addresses,
  records,
  roots,
  changes,
  lateModules,
}: SavedHeap): Uint8Array {
  return encode([VERSION, strings, floats, addresses, records, roots, changes, lateModules]);
}

const listOf = <Item>(is: (item: unknown) => boolean): z.ZodMiniCustom<Item[], Item[]> =>
  z.custom<Item[]>((list) => Array.isArray(list) && list.every(is));
const tokens = listOf<number>((item) => Number.isSafeInteger(item) && (item as number) >= 0);

const HEAP = z.tuple([
  z.literal(VERSION),
  listOf<string>((item) => typeof item === "string"),
  listOf<number>((item) => typeof item === "number" && !Number.isNaN(item)),
  z.array(z.union([z.tuple([z.literal(-1), FIRST_STEP]), z.tuple([z.int().check(z.minimum(0)), STEP])])),
  tokens,
  tokens,
  tokens,
  z.array(z.tuple([z.string(), z.string(), z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array)])),
]);

/** The array that the bytes hold, in any version. */
export function unpack(bytes: Uint8Array): readonly unknown[] {
  try {
    const saved = decode(bytes, { maxArrayLength: bytes.length, maxMapLength: 0 });
    return Array.isArray(saved) ? saved : [];
  } catch (cause) {
    throw damaged(cause);
  }
}

export function checkHeap(unpacked: readonly unknown[]): SavedHeap {
  const { data } = HEAP.safeParse(unpacked);
  if (data === undefined) throw damaged();
  const [, strings, floats, addresses, records, roots, changes, lateModules] = data;
  return { strings, floats, addresses, records, roots, changes, lateModules };
}

export function item<Item>(list: readonly Item[], index: number): Item {
  const found = list[index];
  if (found === undefined) throw damaged();
  return found;
}

export function damaged(cause?: unknown): Mistake {
  return new Mistake("the mods' saved state is damaged", { cause });
}
