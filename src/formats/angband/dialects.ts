import type { Dialect } from "./dialect.ts";
import { countLines, openingIn, TEMPLATE_FILE } from "./family.ts";

const [ANY, SOME, MOST] = [0, 0.1, 0.5];
/** The start of a line with at least so many cells of figures. */
const withCells = (key: string, cells: number): string => `${key}:(?:[^:\\n#]+:){${cells - 1}}[ \\t]*[-\\d]`;

const INFO = ["speed", "health", "vision", "armourClass", "sleep"] as const;
const EVOLUTION = ["+evolves_at", "+evolves_into"] as const;
const FRIENDS = {
  friends: /^[^:]*:(?<dice>[^:]*):(?<name>[^:]+)/,
  "friends-base": /^[^:]*:(?<dice>[^:]*):(?<template>[^:]+)/,
};
const FRIENDS_AND_DROPS = {
  friends: "friends",
  "friends-base": "friends_base",
  drop: "drop",
  "drop-base": "drop_base",
  "drop-artifact": "drop_artifact",
  mimic: "mimic",
};

/** Also Angband 2.8 to 3.2, Oangband, FAangband 1.1, and any variant that shows no sign of another dialect. */
const ANGBAND_3: Dialect = {
  id: "angband-3",
  title: "Angband 3",
  signs: {},
  opening: "N",
  heading: /^(?<number>[^:]*):(?<name>.*)$/s,
  cells: { G: ["glyph", "colour"], I: INFO, W: ["depth", "rarity", null, "experience"] },
  lists: { B: "blows", F: "flags", S: "spells", D: "description" },
  ignored: ["V"],
  scale: "angband",
  normalSpeed: 110,
  palette: "basic",
};

const ANGBAND_3_3: Dialect = {
  ...ANGBAND_3,
  id: "angband-3.3",
  title: "Angband 3.3",
  signs: { "T:[a-z]": SOME, "C:[a-z]": SOME },
  cells: { ...ANGBAND_3.cells, T: ["template"], C: ["colour"], plural: ["plural"] },
  lists: { ...ANGBAND_3.lists, "-F": "flagsOff" },
  companions: FRIENDS,
  tags: FRIENDS_AND_DROPS,
  ignored: ["V", "M"],
  templates: { file: TEMPLATE_FILE },
  palette: "modern",
};

/** Also Quickband. */
const NPP: Dialect = {
  ...ANGBAND_3,
  id: "npp",
  title: "NPPAngband",
  signs: { "S:SPELL_PCT_": ANY },
  tags: { A: "short_name" },
};

/** Also Angband 4.1 and FAangband 2. */
const ANGBAND_4_2: Dialect = {
  id: "angband-4.2",
  title: "Angband 4.2",
  signs: {},
  opening: "name",
  heading: /^(?:(?<number>\d+)\s*:)?(?<name>.*)$/s,
  cells: {
    plural: ["plural"],
    base: ["template"],
    glyph: ["glyph"],
    color: ["colour"],
    depth: ["depth"],
    rarity: ["rarity"],
    speed: ["speed"],
    "hit-points": ["health"],
    "armor-class": ["armourClass"],
    sleepiness: ["sleep"],
    experience: ["experience"],
    "innate-freq": ["innateEvery"],
    "spell-freq": ["spellEvery"],
  },
  lists: {
    blow: "blows",
    flags: "flags",
    "flags-off": "flagsOff",
    spells: "spells",
    desc: "description",
    shape: "shapes",
  },
  companions: FRIENDS,
  tags: {
    hearing: "hearing",
    smell: "smell",
    light: "light",
    "spell-power": "spell_power",
    ...FRIENDS_AND_DROPS,
    shape: "shape",
  },
  ignored: ["pain", "pursuit", "color-cycle", "message-vis", "message-invis", "message-miss"],
  templates: { file: TEMPLATE_FILE },
  defaults: { sleep: "0" },
  scale: "angband",
  normalSpeed: 110,
  palette: "modern",
};

/** Of the dialects with a file's opening, the first whose signs it shows reads it. */
const DIALECTS: readonly Dialect[] = [
  {
    ...ANGBAND_4_2,
    id: "narsil",
    title: "NarSil",
    signs: { "(?:health|prot|percept):": MOST },
    cells: {
      ...ANGBAND_4_2.cells,
      health: ["health"],
      sleep: ["sleep"],
      prot: ["evasion", "protection"],
      "ranged-freq": ["spellPercent"],
    },
    // It has no shapes, so every record with no health is a hallucination.
    lists: { blow: "blows", flags: "flags", "flags-off": "flagsOff", spells: "spells", desc: "description" },
    tags: { percept: "perception", stealth: "stealth", will: "will", prot: "protection", ...ANGBAND_4_2.tags },
    defaults: { sleep: "0", evasion: "0" },
    scale: "sil",
    normalSpeed: 2,
  },
  {
    ...ANGBAND_4_2,
    id: "angband-4.0",
    title: "Angband 4.0",
    signs: { "(?:info:|power:\\d+:)": SOME },
    cells: { ...ANGBAND_4_2.cells, info: INFO, power: ["depth", "rarity", null, null, "experience"] },
  },
  ANGBAND_4_2,
  {
    ...ANGBAND_3,
    id: "poschengband-7",
    title: "PosChengband 7",
    signs: { "I:[a-z_]+\\(": MOST },
    // An id starts with a glyph, which may be a colon. A space after a colon shows that it belongs to the name.
    heading: /^(?<id>.[^:]*):(?:(?<template>[^:]+):(?=\S))?(?<name>.*)$/s,
    cells: {},
    namedCells: {
      key: "I",
      arguments: {
        DISPLAY: ["glyph", "colour"],
        COLOR: ["colour"],
        LVL: ["depth", "+max_depth"],
        RARITY: ["rarity"],
        SPEED: ["speed"],
        HP: ["health"],
        AC: ["armourClass"],
        SLEEP: ["sleep"],
        EXP: ["experience"],
      },
      flagPrefixes: {
        KIND: "",
        ATTR: "",
        ALIGN: "",
        ALLOC: "",
        ABILITY: "",
        MOVE: "MOVE_",
        RESIST: "RES_",
        IMMUNE: "IM_",
        VULN: "HURT_",
      },
      spellings: {
        MOVE_OPEN: "OPEN_DOOR",
        MOVE_BASH: "BASH_DOOR",
        MOVE_NEVER: "NEVER_MOVE",
        MOVE_PASSWALL: "PASS_WALL",
        MOVE_TUNNEL: "KILL_WALL",
        MOVE_PICKUP: "TAKE_ITEM",
        IM_FEAR: "NO_FEAR",
        REGEN: "REGENERATE",
      },
    },
    companions: { M: /^(?:\d+%:)?(?:(?<dice>[\dd+]+):)?MON\((?<id>.\.[^,()]+)/ },
    tags: { M: "companions", K: "kin", O: "drop", A: "aura", P: "possession" },
    templates: { opening: "T" },
    defaults: { speed: "0", rarity: "1", armourClass: "0", sleep: "0", colour: "w" },
    normalSpeed: 0,
    palette: "frog",
    playerIds: /^@\./,
  },
  {
    ...ANGBAND_3,
    id: "sil",
    title: "Sil",
    signs: { "P:\\[": MOST },
    cells: {
      G: ["glyph", "colour"],
      I: ["speed", "health", "+light"],
      W: ["depth", "rarity"],
      A: ["sleep", null, null, null],
      P: ["evasion", "protection"],
    },
    tags: { A: "senses", P: "protection" },
    scale: "sil",
    normalSpeed: 2,
  },
  { ...ANGBAND_3_3, id: "faangband-1", title: "FAangband 1", signs: { ...ANGBAND_3_3.signs, "I:\\d+:\\d+d": MOST } },
  {
    ...ANGBAND_3_3,
    id: "angband-3.5",
    title: "Angband 3.5",
    signs: { ...ANGBAND_3_3.signs, "(?:friends|plural):": ANY },
  },
  ANGBAND_3_3,
  {
    ...ANGBAND_3,
    id: "hellband",
    title: "Hellband",
    signs: { "I:\\d+[ \\t]*:[ \\t]*\\d+[ \\t]*:[ \\t]*\\d+d": MOST },
    cells: { ...ANGBAND_3.cells, I: ["speed", "+blows_per_turn", "health", "vision", "armourClass", "sleep"] },
  },
  {
    ...ANGBAND_3,
    id: "hengband",
    title: "Hengband",
    signs: { "(?:E:[^\\d\\s]|D:\\$)": SOME },
    cells: { ...ANGBAND_3.cells, E: ["englishName"], W: ["depth", "rarity", null, "experience", ...EVOLUTION] },
    companions: { R: /^(?<id>\d+):(?<dice>[^:]*)/ },
    tags: { R: "reinforcements", A: "artifact" },
    englishMark: "$",
  },
  {
    ...ANGBAND_3,
    id: "frog",
    title: "FrogComposband",
    signs: { [withCells("I", 6)]: MOST, [withCells("W", 6)]: MOST },
    cells: {
      G: ["glyph", "colour"],
      I: [...INFO, "+weight"],
      W: ["depth", "rarity", "+max_depth", "experience", ...EVOLUTION],
    },
    tags: { A: "aura", O: "drop_theme", M: "levels", P: "possession" },
    palette: "frog",
  },
  {
    ...ANGBAND_3,
    id: "tome",
    title: "ToME 2",
    signs: { [withCells("E", 6)]: ANY },
    tags: { E: "body", O: "drop_theme", A: "artifact" },
  },
  { ...ANGBAND_3, id: "zangband", title: "Zangband", signs: { [withCells("O", 3)]: ANY }, tags: { O: "drop_theme" } },
  {
    ...ANGBAND_3,
    id: "eyangband",
    title: "EyAngband",
    signs: { "W:[^:\\n#]+:[^:\\n#]+:[^:\\n#]+(?:#|$)": MOST },
    cells: { ...ANGBAND_3.cells, W: ["depth", "rarity", "experience"] },
  },
  NPP,
  { ...NPP, signs: { "A:[a-z]": MOST } },
  ANGBAND_3,
];

/** Which of the family a file is, if any. */
export function dialectOf(text: string): Dialect | undefined {
  const opening = openingIn(text);
  if (opening === undefined) return undefined;
  const monsters = countLines(text, opening === "N" ? "I:" : "name:");
  return DIALECTS.find(
    (dialect) =>
      dialect.opening === opening &&
      Object.entries(dialect.signs).every(([start, share]) => countLines(text, start) > share * monsters),
  );
}
