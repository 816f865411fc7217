import type { LegendChoice } from "../vault/vault-legend.ts";
import type { GameNames } from "./game-names.ts";

/** What one of Crawl's features, monsters or items becomes. */
export type Meaning = LegendChoice & { readonly isSolid?: boolean };

/** The sorts of thing that a report lists as having no counterpart. */
export type Lack =
  "monster" | "item" | "feature" | "modifier" | "line" | "lua" | "place" | "tag" | "subvault" | "crowd";

export interface Translation {
  readonly names: GameNames;
  /** The vault is a whole level, and so keeps its stairs. */
  readonly isWholeMap: boolean;
  readonly lacks: (sort: Lack, name: string) => void;
}

const FEATURE_GLYPHS = new Map(
  Object.entries({
    x: "rock_wall",
    X: "permarock_wall",
    c: "stone_wall",
    m: "clear_rock_wall",
    n: "clear_stone_wall",
    o: "clear_permarock_wall",
    v: "metal_wall",
    b: "crystal_wall",
    t: "tree",
    "+": "closed_door",
    "=": "runed_clear_door",
    W: "shallow_water",
    w: "deep_water",
    l: "lava",
    "{": "stone_stairs_up",
    "(": "stone_stairs_up",
    "[": "stone_stairs_up",
    "}": "stone_stairs_down",
    ")": "stone_stairs_down",
    "]": "stone_stairs_down",
    "<": "escape_hatch_up",
    ">": "escape_hatch_down",
    A: "stone_arch",
    B: "altar",
    C: "altar",
    G: "granite_statue",
    I: "orcish_idol",
    T: "fountain_blue",
    U: "fountain_sparkling",
    V: "dry_fountain",
    Y: "fountain_blood",
    "^": "trap",
  }),
);

const SOLID = /(?:^|_)(?:wall|tree|mangrove|statue|idol|grate)$|^(?:deep_water|lava|open_sea|endless_\w+|lava_sea)$/;
const DOOR = /^(?:closed|runed|sealed)_\w*door$/;
const TRAP = /(?:^|_)(?:trap|web|shaft)(?:_|$)/;
const DECOR = /altar|fountain|^decorative_floor$|^cache_of/;
const FLAG =
  /^(?:band|patrolling|generate_awake|god_gift|seen|(?:always|never)_corpse|n(?:ame)?_\w+|mimic|no_mimic|no_pickup|no_uniq|allow_uniq|good_item|randart|mundane|pre_id|damaged|cursed|useful|unobtainable|never_decay|acquire)$/;
const ANY_ITEM = /^(?:[%*|]|any|random|star_item|superb_item|)$/;

/** What a glyph stands for unless a K line says otherwise. The slots of MONS and ITEM are not known here. */
export function ofGlyph(glyph: string, translation: Translation): Meaning {
  if (/\d/.test(glyph)) return { random: "monster" };
  if ("$%*|".includes(glyph)) return ofItem([glyph], translation);
  // Crawl begins an arrival at the first of the stairs. The others would only take its place.
  if (translation.isWholeMap && (glyph === "{" || glyph === "}")) return { mark: glyph === "{" ? "entry" : "exit" };
  const feature = FEATURE_GLYPHS.get(glyph);
  return feature === undefined ? {} : ofFeature([feature], translation);
}

export function ofFeature(words: readonly string[], translation: Translation): Meaning {
  const { names, lacks, isWholeMap } = translation;
  const written = nameIn(words, translation);
  if (written.length === 1) return ofGlyph(written, translation);
  const name = /\bshop$/.test(written) ? "shop" : written.toLowerCase().replaceAll(" ", "_");
  if (name === "floor" || name === "") return {};
  const [wall, open] = [names.walls(name), names.floors(name) ?? names.doors(name)];
  if (wall !== undefined) return { terrain: wall, isSolid: true };
  if (open !== undefined) return { terrain: open, ...(names.floors(name) === undefined && { isSolid: true }) };
  if (name === "closed_door") return { terrain: "door" };
  if (TRAP.test(name)) return { random: "trap" };
  if (isWholeMap && name.startsWith("exit_")) return { mark: "exit" };
  if (!/^(?:rock|stone|permarock)_wall$/.test(name)) lacks("feature", name);
  if (SOLID.test(name)) return { terrain: "wall", isSolid: true };
  if (DOOR.test(name)) return { terrain: "door" };
  return DECOR.test(name) ? { random: "decor" } : {};
}

export function ofMonster(words: readonly string[], translation: Translation): Meaning {
  const { names, lacks } = translation;
  const name = nameIn(words, translation).toLowerCase();
  if (name === "nothing") return {};
  if (/^(?:[089]|random|random monster|any|)$/.test(name)) return { random: "monster" };
  const [monster, terrain] = [names.monsters(name), names.scenery(name)];
  if (monster !== undefined) return { monster };
  if (terrain !== undefined) return { terrain };
  lacks("monster", name);
  return { random: "monster" };
}

export function ofItem(words: readonly string[], translation: Translation): Meaning {
  const { names, lacks } = translation;
  const quantity = words.find((word) => /^q:[1-9]\d{0,5}$/.test(word));
  const isGold =
    Boolean(names.gold) && words.some((word) => word === "$" || word === "gold") && !words.includes("dragon");
  const name = nameIn(
    words.filter((word) => !isGold || word !== quantity),
    translation,
  ).toLowerCase();
  if (name === "nothing") return {};
  if (names.gold && isGold)
    return { item: names.gold.item, fields: { count: Number(quantity?.slice(2) ?? names.gold.count) } };
  if (ANY_ITEM.test(name)) return { random: "treasure" };
  const [item, terrain] = [names.items(name), names.scenery(name)];
  if (item !== undefined) return { item };
  if (terrain !== undefined) return { terrain };
  lacks("item", name === "$" ? "gold" : name);
  return { random: "treasure" };
}

/** The words that are no modifiers. */
function nameIn(words: readonly string[], { lacks }: Translation): string {
  const isModifier = (word: string): boolean => /^\w+:/.test(word) || FLAG.test(word);
  for (const word of words.filter(isModifier)) lacks("modifier", word.replace(/:.*/s, ""));
  return words.filter((word) => !isModifier(word)).join(" ");
}
