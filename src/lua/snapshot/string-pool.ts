import { LONGEST_HASHED_KEY } from "../limits.ts";
import type { TString } from "../vm.ts";

/** Numbers the different strings of a save. */
export class StringPool {
  readonly strings: string[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly pieces = new Map<string, number>();
  private readonly longStrings = new Map<TString, number>();

  add(text: string): number {
    return this.indexOf(text, text);
  }

  /** Long strings of one length would all collide in a Map, so each is known by the numbers of its pieces. */
  addLua(string: TString): number {
    const { hash } = string;
    if (hash.length <= LONGEST_HASHED_KEY) return this.add(hash);
    const known = this.longStrings.get(string);
    if (known !== undefined) return known;
    // No name and no Lua string starts with this character.
    let key = "\uffff";
    for (let start = 0; start < hash.length; start += LONGEST_HASHED_KEY) {
      const piece = hash.slice(start, start + LONGEST_HASHED_KEY);
      if (!this.pieces.has(piece)) this.pieces.set(piece, this.pieces.size);
      key += ` ${this.pieces.get(piece)}`;
    }
    const index = this.indexOf(key, hash);
    this.longStrings.set(string, index);
    return index;
  }

  private indexOf(key: string, text: string): number {
    let index = this.indexes.get(key);
    if (index === undefined) this.indexes.set(key, (index = this.strings.push(text) - 1));
    return index;
  }
}
