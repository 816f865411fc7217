import { type Problem, problemAt } from "../../protocol/problem.ts";
import { type Content, type Definition, kind } from "../../schema/definition.ts";
import { optional, t, type ValuesOf } from "../../schema/types.ts";
import { ACTOR_FIELDS, ENTITY_FIELDS, SPAWN_FIELDS } from "./entity.ts";
import { entityType, orderType } from "./handles.ts";
import { ownOriginOf } from "./idle-fields.ts";
import { FLAG } from "./status.ts";

const GREETING_FIELDS = {
  dialogue: optional(t.id("dialogue"), "What it says when a player who is not its enemy walks into it."),
  on_bump: optional(
    t.hook({ self: entityType, player: entityType }, orderType),
    "Runs in place of that dialogue, or of swapping places. It returns what the player does.",
  ),
};

export type Greeting = Partial<ValuesOf<typeof GREETING_FIELDS>>;

export const MONSTER = kind({
  name: "monster",
  doc: "A creature: it fills a cell, acts, and can die. Players are monsters too.",
  example: `define.monster("ash_rat", { name = "Ash Rat", glyph = "r", colour = "#ff7a30", max_hp = 6 })`,
  entity: true,
  fields: { ...ENTITY_FIELDS, ...SPAWN_FIELDS, ...ACTOR_FIELDS, ...GREETING_FIELDS },
  validate: (monster, content) => checkGreeting(monster, content),
});

/** An enemy is attacked and not greeted, which is meant only where a mod has said that it is one. */
function checkGreeting(
  monster: Definition<ValuesOf<typeof ACTOR_FIELDS & typeof ENTITY_FIELDS>>,
  content: Content,
): Problem[] {
  const { fields, setBy } = monster;
  if (fields.faction === 0 || setBy.has("peaceful")) return [];
  return Object.keys(GREETING_FIELDS).flatMap((name) => {
    const origin = ownOriginOf(monster, name);
    const mayBefriend = (flag: string): boolean => {
      const changes = content.get(FLAG, flag).fields.modifies;
      return (changes?.["peaceful"] ?? changes?.["faction"]) !== undefined;
    };
    if (origin === undefined || fields.flags.some(mayBefriend)) return [];
    const message = `this monster is an enemy, so walking into it attacks it, and its "${name}" is not used. Add peaceful = true, or peaceful = false if it makes peace later.`;
    return problemAt(origin, message, "warning");
  });
}
