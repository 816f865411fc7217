export interface Template {
  readonly name: string;
  readonly label: string;
  readonly about: string;
}

/** Each is a file in `monsters/`, with its test in `monsters/tests/`. They use only the engine, so they fit any game. */
export const MONSTER_TEMPLATES: readonly Template[] = [
  { name: "chaser", label: "Chaser", about: "Runs to where it last saw you." },
  { name: "archer", label: "Archer", about: "Shoots, and backs away." },
  { name: "summoner", label: "Summoner", about: "Calls minions, who die with it." },
  { name: "boss", label: "Scripted boss", about: "Two phases, and a blow to dodge." },
  { name: "talker", label: "Talker", about: "A friend with a dialogue." },
];

export const GAME_TEMPLATE = "game";

/** All that a new mod can start from: the folders in `mods/`, and a mod of each monster. */
export const MOD_TEMPLATES: readonly Template[] = [
  { name: "monster", label: "Monster", about: "A variant of one that exists." },
  { name: "behaviour", label: "Behaviour", about: "A rule for a monster's mind." },
  { name: "sentry", label: "Sentry", about: "A variant with a rule of its own." },
  { name: "corpse-effect", label: "Corpse effect", about: "What eating the dead does." },
  { name: "layout", label: "Layout", about: "A shape of level, and its recipe." },
  { name: "rebalance", label: "Rebalance", about: "Patches to other mods' monsters." },
  { name: GAME_TEMPLATE, label: "Whole game", about: "A small roguelike of your own." },
  ...MONSTER_TEMPLATES,
];
