/** The base game's name for each of the family's tokens. A source is a regular expression for a whole token. */
class Table {
  readonly #rows: readonly (readonly [string, RegExp])[];

  constructor(rows: Readonly<Record<string, string>>) {
    this.#rows = Object.entries(rows).map(([name, source]) => [name, new RegExp(`^(?:${source})$`)]);
  }

  /** The first row that fits. Arguments, as in `SHOOT(1d6)`, count for nothing. */
  get(token: string): string | undefined {
    const bare = bareToken(token);
    return this.#rows.find(([, pattern]) => pattern.test(bare))?.[0];
  }
}

export function bareToken(token: string): string {
  return token.replace(/\(.*/s, "");
}

const ELEMENTS = {
  FIRE: "FIRE|HELL_FIRE|PLAS|PLASMA|LAVA",
  WATER: "COLD|ICE|ICEE|WATE|WATER",
  AIR: "ELEC|STORM",
  EARTH: "ACID|SHAR|SHARD|SHARDS",
};

function byElement(name: (element: string) => string, prefix: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(ELEMENTS).map(([element, source]) => [name(element), `${prefix}(?:${source})`]),
  );
}

export const QUANTITY = /^DROP_\d+(?:D\d+)?$/;

export const FLAGS = new Table({
  ALIGNMENT_EVIL: "EVIL",
  BEHAVE_COWARDLY: "FRIGHTENED",
  BEHAVE_GREEDY: "TAKE_ITEM",
  BEHAVE_IGNORE: "PEACEFUL|FRIENDLY",
  BREED_MULTIPLY: "MULTIPLY",
  DOOR_BASH: "BASH_DOOR",
  DOOR_OPEN: "OPEN_DOOR|UNLOCK_DOOR",
  DROP_CASH: "ONLY_GOLD",
  DROP_CORPSE: "DROP_CORPSE|DROP_SKELETON",
  DROP_ITEMS_COMMON: "ONLY_ITEM",
  DROP_ITEMS_UNCOMMON: "DROP_GOOD",
  DROP_ITEMS_SUPERB: "DROP_GREAT",
  DROP_ITEMS_EPIC: "DROP_CHEST",
  DROP_ITEMS_ARTEFACT: "DROP_CHOSEN|DROP_RANDART",
  GENDER_FEMALE: "FEMALE",
  GENDER_MALE: "MALE",
  GOT_ESCORT: "ESCORT",
  GOT_ESCORTS: "ESCORTS",
  GOT_FRIEND: "FRIEND|UNIQUE_FRIEND",
  GOT_FRIENDS: "FRIENDS",
  IMMUNE_FIRE: "IM_FIRE",
  IMMUNE_WATER: "IM_WATER|IM_COLD",
  IMMUNE_AIR: "IM_ELEC",
  IMMUNE_EARTH: "IM_ACID",
  RESIST_FIRE: "RES_FIRE",
  RESIST_WATER: "RES_WATER?|RES_COLD",
  RESIST_AIR: "RES_ELEC",
  RESIST_EARTH: "RES_ACID|RES_SHAR",
  INVISIBLE: "INVISIBLE",
  NEVER_MOVE: "NEVER_MOVE",
  REGENERATE: "REGENERATE",
  WALL_KILL: "KILL_WALL|TUNNEL_WALL|SMASH_WALL",
  WALL_PASS: "PASS_WALL",
});

/** Flags that decide a field or a line, and so are not lost. */
export const READ_FLAGS = /^(?:UNIQUE|NO_FEAR|FORCE_MAXHP|ANIMAL|UNDEAD|DEMON|DRAGON|GIANT)$/;

/** Spells there that are flags here. */
export const SPELL_FLAGS = new Table({
  BEHAVE_BERSERK: "BERSERK",
  BREED_MULTIPLY: "MULTIPLY",
  TELEPORT: "TPORT|TELE_SELF",
  TELEPORT_AWAY: "TELE_AWAY|TELE_OTHER",
  TELEPORT_BLINK: "BLINK",
  TELEPORT_TO: "TELE_TO",
});

export const SPELLS = new Table({
  MAGIC_MISSILE: "MISSILE|P?MISSL|(?:BO|BOLT)_\\w+",
  ...byElement((element) => `${element}_BREATH`, "(?:BR|BRTH)_"),
  ...byElement((element) => `${element}_BOLT`, "(?:BA|BALL|BE|BEAM)_"),
  HEAL: "HEAL|CURE",
  HOLD: "HOLD|PARALYZE",
  HASTE: "HASTE",
  SLOW: "SLOW",
  SCARE: "SCARE|TERRIFY",
  SUMMON: "S_\\w+",
});

/** Spells there that are shot here, by their verbs. */
export const MISSILES = new Table({ shoots: "ARROW\\w*|SHOOT|SHOT|BOLT", pelts: "BOULDER|THROW" });

export const EFFECTS = new Table({
  HURT: "HURT|WOUND|DAM|CUT|POIS|POISON",
  SLAM: "BATTER|SHATTER|STUN",
  ...byElement((element) => element, ""),
  HOLD: "PARALYZE|ENTRANCE",
  FEAR: "TERRIFY",
  SLOW: "SLOW",
  WEAKEN: "LOSE_\\w+",
  BLIND: "BLIND",
  DRAIN: "EXP_\\w+|VAMP",
  STEAL: "EAT_GOLD|EAT_ITEM",
});

export const VERBS = new Table({
  hits: "HIT",
  bites: "BITE",
  claws: "CLAW",
  touches: "TOUCH",
  crushes: "CRUSH",
  stings: "STING",
  engulfs: "ENGULF",
  butts: "BUTT",
  "crawls on": "CRAWL",
  kicks: "KICK",
  slashes: "SLASH",
  punches: "PUNCH",
  charges: "CHARGE",
  whips: "WHIP",
  pecks: "PECK",
  pricks: "THORN",
  slimes: "SLIME",
  "gazes at": "GAZE",
  "wails at": "WAIL",
  "spits at": "SPIT",
  "puffs spores at": "SPORE",
  "begs from": "BEG",
  insults: "INSULT",
  "moans at": "MOAN",
  "drools on": "DROOL",
  "sings at": "SHOW",
});

/** What a blow that does nothing becomes. */
export const IDLE_ACTIONS = new Table({
  "holds out a hand for coins": "BEG",
  jeers: "INSULT",
  moans: "MOAN",
  drools: "DROOL",
  "sings to nobody": "SHOW",
});
