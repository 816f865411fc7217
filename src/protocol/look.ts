import type { Icon } from "./icons.ts";

/** How a terrain or an entity is drawn. Colours are `#rrggbb`. */
export interface Look {
  readonly name: string;
  readonly glyph: string;
  readonly colour: string;
  readonly background?: string;
  /** For a player who has chosen tiles: a PNG, as `MOD/PATH`, or failing that an icon. */
  readonly tile?: string;
  readonly icon?: Icon;
}

export interface TerrainLook extends Look {
  /** Nothing walks through it, and it is no door. */
  readonly solid: boolean;
}
