import type { Numeric } from "../../protocol/numeric.ts";
import type { Definition, DefinitionOf, Kind } from "../../schema/definition.ts";
import type { LevelJob } from "../job.ts";
import {
  BARE_FURNISHING,
  DECOR_STYLE,
  DOOR_STYLE,
  EXIT_STYLE,
  FLOOR_STYLE,
  FURNISHING,
  MONSTER_STYLE,
  TREASURE_STYLE,
  WALL_STYLE,
} from "../kinds/styles.ts";
import { findNamed } from "../names.ts";
import { hasDoors, isNone } from "../recipe-fields.ts";
import { hasOwnExits } from "./missing-styles.ts";
import { monsterPool, type Pool, poolOf, treasurePool } from "./pools.ts";

type StyleKey = `${"floor" | "wall" | "door" | "decor" | "exit" | "monster" | "treasure"}style`;
type Weighted = { readonly frequency: Numeric };

/** A level's styles, decided and turned into pools. A style of `none` gives an empty pool. */
export interface LevelStyles {
  readonly difficulty: number;
  readonly floors: Pool;
  readonly walls: Pool;
  readonly doors: Pool;
  readonly decor: Pool;
  readonly decorDensity: number;
  readonly back: Pool;
  readonly onward: Pool;
  /** Never none, or a branch would be out of reach. */
  readonly side: Pool;
  readonly monsters: Pool;
  readonly treasure: Pool;
  readonly traps: Pool;
  readonly furnishing: DefinitionOf<typeof FURNISHING>["fields"];
}

/** For a level that has no `missingStyles`. */
export function chooseStyles(job: LevelJob): LevelStyles {
  const { content, outline } = job;
  const { recipe } = outline;
  const { fields } = recipe;

  function named<Fields>(kind: Kind<Fields>, key: StyleKey): Definition<Fields> | undefined {
    const name = fields[key];
    return name === undefined ? undefined : findNamed(content, kind, name, recipe.originOf(key).mod);
  }
  function chosen<Fields extends Weighted>(kind: Kind<Fields>, key: StyleKey): Definition<Fields> | undefined {
    return named(kind, key) ?? job.stream(key).weighted(content.all(kind), (style) => style.fields.frequency);
  }
  function needed<Fields extends Weighted>(kind: Kind<Fields>, key: StyleKey): Fields {
    const style = chosen(kind, key) ?? content.all(kind)[0];
    if (style !== undefined) return style.fields;
    throw new Error(`There is no ${kind.name}.`);
  }

  // The 1e-9 makes 10 × 0.7 round down to 7 despite floating-point error.
  const difficulty =
    fields.difficulty || Math.max(1, Math.floor(outline.number * (fields.difficulty_increase ?? 1) + 1e-9));
  const habitat = { content, branch: outline.branch, difficulty };
  const furnishing = content.all(FURNISHING).at(-1)?.fields ?? BARE_FURNISHING;
  const ownTreasure = furnishing.treasure;
  const treasureStyles = [
    named(TREASURE_STYLE, "treasurestyle"),
    ownTreasure === undefined ? undefined : content.get(TREASURE_STYLE, ownTreasure),
  ];
  const decor = isNone(fields.decorstyle) ? undefined : chosen(DECOR_STYLE, "decorstyle")?.fields;

  const hasExits = hasOwnExits(outline);
  const exits = hasExits || outline.sides.length > 0 ? needed(EXIT_STYLE, "exitstyle") : undefined;
  const { up = [], down = [], level = down } = exits ?? {};
  const orientation = fields.orientation || job.stream("orientation").int(1, 3);
  const onward = poolOf(orientation === 1 ? down : orientation === 2 ? up : level);
  const back = poolOf(orientation === 2 ? down : orientation === 1 || level === down ? up : level);

  return {
    difficulty,
    floors: poolOf(needed(FLOOR_STYLE, "floorstyle").choices),
    walls: poolOf(needed(WALL_STYLE, "wallstyle").choices),
    doors: poolOf((hasDoors(fields) ? chosen(DOOR_STYLE, "doorstyle")?.fields.choices : undefined) ?? []),
    decor: poolOf(decor?.choices ?? []),
    decorDensity: decor?.density ?? 0,
    back: hasExits ? back : [],
    onward: hasExits ? onward : [],
    side: onward,
    monsters: isNone(fields.monsterstyle) ? [] : monsterPool(habitat, chosen(MONSTER_STYLE, "monsterstyle")),
    treasure: isNone(fields.treasurestyle) ? [] : treasurePool(habitat, treasureStyles),
    traps: poolOf(furnishing.traps),
    furnishing,
  };
}
