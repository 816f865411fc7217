import type { Origin } from "../../protocol/problem.ts";

export interface SourceBlow {
  readonly method: string;
  readonly effect: string | undefined;
  readonly dice: string | undefined;
}

/** Who comes with a monster. */
export interface Friend {
  /** Of a monster or a template, or `Same`. */
  readonly name: string;
  readonly by: "name" | "template" | "id";
  readonly most: number;
  readonly origin: Origin;
}

/** A monster of any dialect, in its own game's words. Only the figures that dialects scale differently are converted. */
export interface SourceMonster {
  readonly origin: Origin;
  /** Its number, or else its place in the file. */
  readonly serial: number;
  /** What other records call it, where that is not its name. */
  readonly sourceId: string;
  readonly name: string;
  readonly plural?: string | undefined;
  /** In lower case. */
  readonly template?: string | undefined;
  readonly glyph: string;
  /** As `#rrggbb`. */
  readonly colour: string;
  readonly level: number;
  readonly rarity: number;
  /** The mean. */
  readonly health: number;
  readonly speed: number;
  readonly evasion: number;
  readonly armour: number;
  readonly sleep: number;
  readonly blows: readonly SourceBlow[];
  /** Tokens, with their arguments if they have any: `FRIENDS(2d2, 25%)`. */
  readonly flags: readonly string[];
  readonly spells: readonly string[];
  /** It casts on one turn in so many. */
  readonly castsEvery: number | undefined;
  readonly friends: readonly Friend[];
  readonly description: string;
  /** The source's own figures and whatever else has no counterpart, as `key=value`. */
  readonly facts: readonly string[];
}
