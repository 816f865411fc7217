import type { Opening } from "./family.ts";
import type { Palette } from "./looks.ts";

/** What a record says once. */
export type Field =
  | "englishName"
  | "plural"
  | "template"
  | "glyph"
  | "colour"
  | "depth"
  | "rarity"
  | "speed"
  | "health"
  | "armourClass"
  | "evasion"
  | "protection"
  | "sleep"
  | "vision"
  | "experience"
  /** It casts on one turn in so many. */
  | "spellEvery"
  | "innateEvery"
  | "spellPercent";

/** What a cell means: a field, `+name` for one that is kept as the tag `name=value`, or null for one that is unused. */
export type CellMeaning = Field | `+${string}` | null;

/** What a line that may repeat adds to. */
type List = "flags" | "flagsOff" | "spells" | "blows" | "description" | "shapes";

/** A line that repeats, and whose cells name themselves, as in `I:LVL(2,15):MOVE(OPEN|BASH)`. */
export interface NamedCells {
  readonly key: string;
  readonly arguments: Readonly<Record<string, readonly CellMeaning[]>>;
  /** Cells that list flags, each with the prefix that the rest of the family gives those flags. */
  readonly flagPrefixes: Readonly<Record<string, string>>;
  /** Flags that the rest of the family spells otherwise, after the prefix is added. */
  readonly spellings: Readonly<Record<string, string>>;
}

/** All that the reader knows of one game's monster file. */
export interface Dialect {
  /** For `--json`. */
  readonly id: string;
  readonly title: string;
  /** The starts of lines that mark it, each with the share of the monsters that such lines must outnumber. */
  readonly signs: Readonly<Record<string, number>>;
  readonly opening: Opening;
  /** The rest of the opening line. It has the group `name`, and may have `number`, `id` and `template`. */
  readonly heading: RegExp;
  /** Lines that a record has once, with the meaning of each cell. */
  readonly cells: Readonly<Record<string, readonly CellMeaning[]>>;
  readonly namedCells?: NamedCells;
  readonly lists: Readonly<Record<string, List>>;
  /** Lines that give companions. The groups are `dice`, and one of `name`, `template` and `id`. */
  readonly companions?: Readonly<Record<string, RegExp>>;
  /** Lines that are kept whole as the tag `name=value`, with that name. */
  readonly tags?: Readonly<Record<string, string>>;
  /** Lines that say nothing of a monster's play. */
  readonly ignored: readonly string[];
  /** Templates are in a file beside this one, or among its own records with another opening. */
  readonly templates?: { readonly file: string } | { readonly opening: string };
  /** Fields that a record may leave out with no warning. */
  readonly defaults?: Readonly<Partial<Record<Field, string>>>;
  /** Sil has its own depths and speeds, and evasion and protection in place of armour class. */
  readonly scale: "angband" | "sil";
  /** The speed that the file gives a monster of normal speed. */
  readonly normalSpeed: number;
  readonly palette: Palette;
  /** Starts each line of a description that is in English, where the others are not. */
  readonly englishMark?: string;
  /** The ids of the records that stand for the player, if they have no depth. */
  readonly playerIds?: RegExp;
}
