import { LEVEL_KINDS } from "../levels/kinds/all.ts";
import { EDIT_LINE } from "../packs/data/edit-line.ts";
import type { ApiDeclarations, PropertyDeclaration } from "../protocol/declarations.ts";
import type { Kind } from "../schema/definition.ts";
import { t } from "../schema/types.ts";
import { SIM_KINDS } from "../sim/kinds/all.ts";
import type { ApiClass, ApiFunction } from "./binding/declare.ts";
import { ENGLISH } from "./english.ts";
import { LEVEL_CLASSES } from "./levels/classes.ts";
import { DECLARING } from "./loading/declaring.ts";
import { MODS } from "./loading/mods.ts";
import { DRAFT, PATCH_EACH } from "./loading/patch-each.ts";
import { ACT, ACTION_CLASS } from "./play/act.ts";
import { DEFINITION, DEFS } from "./play/definitions.ts";
import { DIALOGUE_FUNCTIONS } from "./play/dialogue.ts";
import { ENTITY } from "./play/entity.ts";
import { EVENT_FUNCTIONS, GAME_EVENT } from "./play/events.ts";
import { GROUP } from "./play/groups.ts";
import { LEVEL } from "./play/level.ts";
import { QUESTS } from "./play/quests.ts";
import { SCRIPT_FUNCTIONS } from "./play/scripts.ts";
import { SOUND_FUNCTIONS } from "./play/sounds.ts";
import { TIMERS } from "./play/timers.ts";
import { MESSAGE, WORLD } from "./play/world.ts";
import { TESTING } from "./testing/scenario.ts";
import { SCENE } from "./testing/scene.ts";

// Everything that Lua sees. The bindings, the editor's completion, the stubs and the reference all come from here.

export const KINDS: readonly Kind<unknown>[] = [...SIM_KINDS, ...LEVEL_KINDS, EDIT_LINE];

export const NAMESPACES: ApiDeclarations["namespaces"] = [
  {
    name: "define",
    doc: "Adds definitions while mods load: `define.KIND(name, fields)` for every kind. Each returns the id.",
  },
  { name: "patch", doc: "Changes definitions, of any mod, while mods load: `patch.KIND(id, changes)` for every kind." },
  { name: "declare", doc: "Adds fields and kinds while mods load." },
  { name: "act", doc: "Makes the actions that behaviours, commands and bots return." },
  { name: "defs", doc: "Reads definitions, once every mod has loaded." },
  { name: "quests", doc: "Starts, advances and reads the quests in the players' journals." },
  { name: "english", doc: "Words a name as the engine does." },
  { name: "mods", doc: "Tells which mods are loaded." },
];

export const FUNCTIONS: readonly ApiFunction[] = [
  PATCH_EACH,
  ...DECLARING,
  ...EVENT_FUNCTIONS,
  ...ACT,
  ...SCRIPT_FUNCTIONS,
  ...DIALOGUE_FUNCTIONS,
  ...QUESTS,
  MESSAGE,
  ...SOUND_FUNCTIONS,
  ...TIMERS,
  ...DEFS,
  ...ENGLISH,
  ...MODS,
  ...TESTING,
];

export const VALUES: readonly PropertyDeclaration[] = [
  {
    name: "state",
    doc: "This mod's saved table. What is written to it while the mod loads is the default for new games, and is added to saves that never had it.",
    schema: t.table(),
    writable: false,
  },
  {
    name: "settings",
    doc: "This mod's settings from `mod.json`, by name. Read-only.",
    schema: t.table(),
    writable: false,
  },
  { name: "world", doc: "The game that is being played.", schema: t.handle("World"), writable: false },
];

export const CLASSES: readonly ApiClass[] = [
  ENTITY,
  LEVEL,
  WORLD,
  GROUP,
  GAME_EVENT,
  ACTION_CLASS,
  DEFINITION,
  DRAFT,
  ...LEVEL_CLASSES,
  SCENE,
];
