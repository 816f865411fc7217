import { Address, type Step } from "../baseline/address.ts";
import { wrapped } from "../numbers/integers.ts";
import { boolean, BOOLEAN, FLOAT, float, INTEGER, integer, LONG, nil, STRING, TString, TValue } from "../vm.ts";
import { SPECIAL, damaged, item, NIL_TOKEN, type SavedHeap, TAG, TAGS, token } from "./format.ts";
import { StringPool } from "./string-pool.ts";

/** Makes the tokens that stand for no record. */
export class TokenWriter {
  readonly pool = new StringPool();
  readonly floats: number[] = [];
  readonly addresses: [parent: number, step: Step][] = [];
  readonly #indexes = new Map<Address, number>();
  /** Code that `load` compiles twice has two addresses, and one after a reload. */
  readonly #byText = new Map<string, number>();

  /** Nothing for an object. */
  scalar(type: unknown, value: unknown): number | undefined {
    if (type === INTEGER) return this.integer(value as number);
    if (type === STRING) return token(TAG.string, this.pool.addLua(value as TString));
    if (type === BOOLEAN) return token(TAG.special, value ? SPECIAL.true : SPECIAL.false);
    if (type === LONG) return token(TAG.long, this.pool.add(String(value)));
    if (type !== FLOAT) return typeof value === "object" && value !== null ? undefined : NIL_TOKEN;
    if (Number.isNaN(value)) return token(TAG.special, SPECIAL.nan);
    return Object.is(value, -0)
      ? token(TAG.special, SPECIAL.negativeZero)
      : token(TAG.float, this.floats.push(value as number) - 1);
  }

  integer(value: number): number {
    return token(TAG.integer, value < 0 ? -2 * value - 1 : 2 * value);
  }

  /** For ASCII, or bytes. */
  text(text: string | undefined): number {
    return text === undefined ? NIL_TOKEN : token(TAG.string, this.pool.add(text));
  }

  address(last: Address): number {
    const unwritten: Address[] = [];
    let at: Address | undefined = last;
    for (; at !== undefined && !this.#indexes.has(at); at = at.parent) unwritten.push(at);
    let index = at === undefined ? -1 : this.#indexes.get(at)!;
    for (const address of unwritten.toReversed()) {
      const entry: [number, Step] = [index, address.step];
      const text = JSON.stringify(entry);
      index = this.#byText.get(text) ?? this.addresses.push(entry) - 1;
      this.#byText.set(text, index);
      this.#indexes.set(address, index);
    }
    return token(TAG.address, index);
  }
}

/** Reads the same tokens. It throws for one that is not what is asked for. */
export class TokenReader {
  readonly addresses: Address[] = [];
  readonly #strings: (TString | undefined)[] = [];

  constructor(
    readonly heap: SavedHeap,
    renameMod: (mod: string) => string,
  ) {
    for (const [parent, step] of heap.addresses) {
      this.addresses.push(new Address(parent < 0 ? undefined : item(this.addresses, parent), renamed(step, renameMod)));
    }
  }

  scalar(given: number): TValue {
    const payload = payloadOf(given);
    switch (given % TAGS) {
      case TAG.integer:
        return integer(this.integer(given));
      case TAG.string:
        return new TValue(
          STRING,
          (this.#strings[payload] ??= new TString(checked(this.text(given), /^[^\u0100-\uffff]*$/))),
        );
      case TAG.long:
        return integer(wrapped(BigInt(checked(item(this.heap.strings, payload), /^-?\d{1,19}$/))));
      case TAG.float:
        return float(item(this.heap.floats, payload));
      case TAG.special:
        return item(SPECIALS, payload)();
      default:
        throw damaged();
    }
  }

  integer(given: number): number {
    const payload = payloadOf(given, TAG.integer);
    if (payload > 0xffff_ffff) throw damaged();
    return payload % 2 === 0 ? payload / 2 : -(payload + 1) / 2;
  }

  text(given: number): string {
    return item(this.heap.strings, payloadOf(given, TAG.string));
  }

  address(given: number): Address {
    return item(this.addresses, payloadOf(given, TAG.address));
  }
}

/** In the order of `SPECIAL`. */
const SPECIALS = [nil, () => boolean(false), () => boolean(true), () => float(-0), () => float(NaN)];

export function payloadOf(given: number, tag = given % TAGS): number {
  if (given % TAGS !== tag) throw damaged();
  return (given - tag) / TAGS;
}

function checked(text: string, form: RegExp): string {
  if (!form.test(text)) throw damaged();
  return text;
}

function renamed(step: Step, renameMod: (mod: string) => string): Step {
  const isFirst = step[0] === "root" || step[0] === "registered" || step[0] === "file" || step[0] === "text";
  const copy: Step = [...step];
  if (isFirst) copy[1] = renameMod(step[1]);
  else if (step[0] === "upvalue") copy[2] = renameMod(step[2]);
  return copy;
}

/** The tokens of one record, in turn. */
export class Cursor {
  readonly kind: number;
  #at: number;
  readonly #end: number;

  constructor(
    private readonly records: readonly number[],
    start: number,
  ) {
    this.kind = item(records, start);
    this.#at = start + 2;
    this.#end = this.#at + item(records, start + 1);
  }

  get left(): number {
    return this.#end - this.#at;
  }

  next(): number {
    if (this.#at >= this.#end) throw damaged();
    return item(this.records, this.#at++);
  }

  take(count = this.left): number[] {
    if (count < 0 || count > this.left) throw damaged();
    return this.records.slice(this.#at, (this.#at += count));
  }
}
