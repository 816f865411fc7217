export interface SourceBlow {
  readonly method: string;
  readonly effect: string | undefined;
  readonly dice: string | undefined;
}

/** Angband 4.2's companions. */
interface Friend {
  /** Of a monster or a template, or `Same`. */
  readonly name: string;
  readonly isTemplate: boolean;
  readonly most: number;
  readonly line: number;
}

/** A monster of any dialect, in its own game's words. Only the figures that dialects scale differently are converted. */
export interface SourceMonster {
  readonly line: number;
  readonly serial: number;
  readonly name: string;
  readonly plural?: string | undefined;
  /** Angband 4.2's template. */
  readonly template?: string;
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
  readonly friends?: readonly Friend[];
  readonly description: string;
  /** The source's own figures and whatever else has no counterpart, as `key=value`. */
  readonly facts: readonly string[];
}
