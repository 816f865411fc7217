import { type LegendEntry, USUAL_LEGEND, writeLegendEntry } from "../../../../src/formats/vault/vault-legend.ts";

/** The character of a cell that is no part of the vault. */
export const NOTHING = " ";

const ASCII = "abcdefghijklmnopqrstuvwxyzABCEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&*,:;?@^_~-/()[]{}";
/** Letters from À on, for a level with more kinds of cell than ASCII has characters. */
const FIRST_FURTHER = 0xc0;

/** What the characters of one vault mean. It gains a character whenever it is asked for a new meaning. */
export class Legend {
  readonly added = new Map<string, LegendEntry>();
  readonly #entries: Map<string, LegendEntry>;
  readonly #characters = new Map<string, string>();
  readonly #drawn: ReadonlySet<string>;

  /** `drawn` holds the characters of the drawing, which are never given a new meaning. */
  constructor(own: Readonly<Record<string, LegendEntry>>, drawn: Iterable<string> = []) {
    this.#entries = new Map<string, LegendEntry>([...USUAL_LEGEND, ...Object.entries(own)]);
    this.#drawn = new Set(drawn);
    for (const [character, entry] of [...this.#entries].toReversed()) {
      this.#characters.set(writeLegendEntry(entry), character);
    }
  }

  entryOf(character: string): LegendEntry | undefined {
    return this.#entries.get(character);
  }

  /** A vault that gives `#`, `.` or `D` a terrain of its own has that painted in place of the role. */
  terrainFor(wanted: string): string {
    const [character = ""] = [...USUAL_LEGEND].find(([, { terrain }]) => terrain === wanted) ?? [];
    return this.#entries.get(character)?.terrain ?? wanted;
  }

  /** An entry that has no character yet gets `preferred`, if that is free. */
  characterFor(entry: LegendEntry, preferred: string): string {
    const meaning = writeLegendEntry(entry);
    const known = this.#characters.get(meaning);
    if (known !== undefined) return known;
    const isFree = (each: string): boolean =>
      /^[!-~\p{L}]$/u.test(each) && !this.#entries.has(each) && !this.#drawn.has(each);
    let character = [preferred, ...Array.from(ASCII)].find(isFree) ?? "";
    for (let code = FIRST_FURTHER; !isFree(character); code++) character = String.fromCodePoint(code);
    this.#entries.set(character, entry);
    this.#characters.set(meaning, character);
    this.added.set(character, entry);
    return character;
  }
}

export function describeLegendEntry(entry: LegendEntry | undefined): string {
  return entry ? writeLegendEntry(entry) : "no part of the vault";
}
