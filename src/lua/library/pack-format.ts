import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import type { Thread } from "../vm.ts";
import { badArgument, byteText, checkString } from "./arguments.ts";

/** The most bytes that a format may describe. */
export const LONGEST_PACKED = 0x7fff_ffff;

type PackKind = "signed" | "unsigned" | "float" | "fixed" | "counted" | "terminated" | "padding";

export interface PackItem {
  readonly kind: PackKind;
  readonly size: number;
  /** The bytes before it that align it. */
  readonly gap: number;
  readonly little: boolean;
}

type PackOption = Pick<PackItem, "kind" | "size">;

/** An option that packs nothing. */
const EMPTY: PackOption = { kind: "padding", size: 0 };

/** With the sizes of 64-bit Linux. */
const PLAIN_OPTIONS = new Map(
  Object.entries<PackOption>({
    b: { kind: "signed", size: 1 },
    B: { kind: "unsigned", size: 1 },
    h: { kind: "signed", size: 2 },
    H: { kind: "unsigned", size: 2 },
    l: { kind: "signed", size: 8 },
    L: { kind: "unsigned", size: 8 },
    j: { kind: "signed", size: 8 },
    J: { kind: "unsigned", size: 8 },
    T: { kind: "unsigned", size: 8 },
    f: { kind: "float", size: 4 },
    d: { kind: "float", size: 8 },
    n: { kind: "float", size: 8 },
    z: { kind: "terminated", size: 0 },
    x: { kind: "padding", size: 1 },
    X: EMPTY,
    " ": EMPTY,
  }),
);

/** Reads the format in argument 1, an item at a time. */
export class PackFormat {
  private readonly format: string;
  private at = 0;
  private little = true;
  private mostAlignment = 1;

  constructor(private readonly L: Thread) {
    this.format = checkString(L, 1);
  }

  /** Lua reads it as a C string, which ends at a zero. */
  get isFinished(): boolean {
    return !this.format.charCodeAt(this.at);
  }

  /** `offset` is the number of bytes that come before the item. */
  next(offset: number): PackItem {
    charge(20);
    const alignsOnly = this.format.charAt(this.at) === "X";
    const { kind, size } = this.option();
    const natural = alignsOnly ? this.sizeToAlignTo() : kind === "fixed" ? 1 : size;
    const alignment = Math.max(1, Math.min(natural, this.mostAlignment));
    if (alignment & (alignment - 1)) throw badArgument(this.L, 1, "format asks for alignment not power of 2");
    return { kind, size, gap: -offset & (alignment - 1), little: this.little };
  }

  private sizeToAlignTo(): number {
    const { kind, size } = this.isFinished ? EMPTY : this.option();
    if (kind === "fixed" || size === 0) throw badArgument(this.L, 1, "invalid next option for option 'X'");
    return size;
  }

  private option(): PackOption {
    const letter = this.format.charAt(this.at++);
    const plain = PLAIN_OPTIONS.get(letter);
    if (plain !== undefined) return plain;
    if (letter === "i" || letter === "I") return { kind: letter === "i" ? "signed" : "unsigned", size: this.size(4) };
    if (letter === "s") return { kind: "counted", size: this.size(8) };
    if (letter === "c") {
      const size = this.number();
      if (size === undefined) throw new Mistake("missing size for format option 'c'");
      return { kind: "fixed", size };
    }
    if (letter === "!") this.mostAlignment = this.size(8);
    else if ("<>=".includes(letter)) this.little = letter !== ">";
    else throw new Mistake(`invalid format option '${byteText(letter)}'`);
    return EMPTY;
  }

  private size(usual: number): number {
    const size = this.number() ?? usual;
    if (size < 1 || size > 16) throw new Mistake(`integral size (${size}) out of limits [1,16]`);
    return size;
  }

  /** It stops before a digit that might make it too large. */
  private number(): number | undefined {
    let number: number | undefined;
    for (; 10 * (number ?? 0) + 9 <= LONGEST_PACKED; this.at++) {
      const digit = this.format.charCodeAt(this.at) - 48;
      if (!(digit >= 0 && digit <= 9)) break;
      charge(1);
      number = 10 * (number ?? 0) + digit;
    }
    return number;
  }
}
