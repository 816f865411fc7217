import type { Kind } from "../../schema/definition.ts";
import { ACTION } from "./action.ts";
import { BEHAVIOUR } from "./behaviour.ts";
import { CORPSE, CORPSE_EFFECT } from "./corpse.ts";
import { DIALOGUE } from "./dialogue.ts";
import { EVENT } from "./events.ts";
import { GAME, MIGRATION } from "./game.ts";
import { COMMAND, PANEL } from "./interface.ts";
import { ITEM } from "./item.ts";
import { MONSTER } from "./monster.ts";
import { LAYER, MARK } from "./overlays.ts";
import { QUEST } from "./quest.ts";
import { SHEET } from "./sheet.ts";
import { SOUND } from "./sound.ts";
import { FLAG, STATUS } from "./status.ts";
import { TERRAIN } from "./terrain.ts";
import { TIMER } from "./timer.ts";

export const SIM_KINDS: readonly Kind[] = [
  MONSTER,
  BEHAVIOUR,
  CORPSE,
  CORPSE_EFFECT,
  ACTION,
  ITEM,
  STATUS,
  FLAG,
  TERRAIN,
  MARK,
  LAYER,
  SHEET,
  SOUND,
  DIALOGUE,
  QUEST,
  TIMER,
  EVENT,
  COMMAND,
  PANEL,
  GAME,
  MIGRATION,
];
