import { kind } from "../../schema/definition.ts";
import { ACTOR_FIELDS, ENTITY_FIELDS, SPAWN_FIELDS } from "./entity.ts";

export const MONSTER = kind({
  name: "monster",
  doc: "A creature: it fills a cell, acts, and can die. Players are monsters too.",
  example: `define.monster("ash_rat", { name = "Ash Rat", glyph = "r", colour = "#ff7a30", max_hp = 6 })`,
  entity: true,
  fields: { ...ENTITY_FIELDS, ...SPAWN_FIELDS, ...ACTOR_FIELDS },
});
