import { Several } from "../../lua/values.ts";
import { optional, required, t, type ValueOf } from "../../schema/types.ts";
import { Entity } from "../../sim/entity.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import { around } from "../../sim/space/queries.ts";
import { directionTo } from "../../sim/space/routes.ts";
import { areEnemies, canSee, canSeeCell, distance } from "../../sim/space/senses.ts";
import { type ApiMethod, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { spawnable, spawnableType } from "./definitions.ts";
import { queryType, toFilter } from "./filters.ts";
import { cellAt, place, pointOn, toPoint } from "./places.ts";

const { method } = membersOf<Entity>();
const target = place("An entity or a cell.");

function search(self: Entity, query: ValueOf<typeof queryType>, session: Session): Entity[] {
  const { found, examined } = around(self, toFilter(session, query));
  session.sandbox.charge(examined + found.length * 10);
  return found;
}

export const SENSES: Readonly<Record<string, ApiMethod<Entity>>> = {
  nearest: method({
    doc: "The nearest other entity that matches. Ties go to the straighter line, then to the older entity.",
    example: `local enemy = self:nearest({ enemy = true })`,
    params: { query: queryType },
    returns: optional(entityType, "Nothing if none matches."),
    run: (self, { query }, session) => search(self, query, session)[0],
  }),
  around: method({
    doc: "Every other entity that matches, nearest first.",
    example: `for _, friend in ipairs(self:around({ kind = "monster", enemy = false, within = 3 })) do friend:heal(1) end`,
    params: { query: queryType },
    returns: t.list(entityType),
    run: (self, { query }, session) => search(self, query, session),
  }),
  distance_to: method({
    doc: "The steps to a place over open ground, diagonals counting one. Infinite for an entity on another level.",
    example: `if self:distance_to(enemy) == 1 then return act.attack(enemy) end`,
    params: { target },
    returns: t.integer(),
    run({ outermost: self }, args) {
      const other = args.target instanceof Entity ? args.target.outermost : undefined;
      if (self.level === undefined || (other !== undefined && other.level !== self.level))
        return other === self ? 0 : Infinity;
      return distance(self, other ?? toPoint(args.target));
    },
  }),
  direction_to: method({
    doc: "Which way a place lies, as -1, 0 or 1 on each axis.",
    example: `local dx, dy = self:direction_to(enemy)`,
    params: { target },
    returns: [required(t.integer(), "Across."), required(t.integer(), "Down.")],
    run({ outermost: self }, args) {
      const { dx, dy } = directionTo(self, pointOn(self.level, args.target));
      return new Several([dx, dy]);
    },
  }),
  can_see: method({
    doc: "Whether it sees an entity or a cell. Walls block sight alike in both directions.",
    example: `if self:can_see(world.player) then self.asleep = false end`,
    params: { target },
    returns: t.boolean(),
    run(self, { target: where }) {
      if (where instanceof Entity) return canSee(self, where);
      const point = toPoint(where);
      return (self.outermost.level?.contains(point) ?? false) && canSeeCell(self, point);
    },
  }),
  knows: method({
    doc: "Whether a player has seen a cell of the level that they are on.",
    example: `if player:knows(exit.cell) then return act.travel(exit.cell) end`,
    params: { target },
    returns: t.boolean(),
    run({ level, player }, args) {
      const cell = level && cellAt(level, args.target);
      return cell !== undefined && player !== undefined && (level?.known.get(player.index)?.[cell] ?? 0) !== 0;
    },
  }),
  is_enemy: method({
    doc: "Whether two monsters are enemies, by faction or by a feud.",
    example: `if self:is_enemy(other) then return act.attack(other) end`,
    params: { other: required(entityType, "The other one.") },
    returns: t.boolean(),
    run: (self, { other }) => areEnemies(self, other),
  }),
  is: method({
    doc: "Whether it is of a definition.",
    example: `if event.victim:is("base:kobold") then state.kobolds = state.kobolds + 1 end`,
    params: { def: required(spawnableType, "A definition, or its id.") },
    returns: t.boolean(),
    run: (self, { def }, session) => self.definition === spawnable(session, def),
  }),
  has_flag: method({
    doc: "Whether it has a flag, of its own or from equipment or a status.",
    example: `if self:has_flag("base:RESIST_FIRE") then return end`,
    params: { flag: required(t.id("flag"), "The flag.") },
    returns: t.boolean(),
    run: (self, { flag }) => self.fields.flags.includes(flag),
  }),
  has_tag: method({
    doc: "Whether it has a tag.",
    example: `if item:has_tag("treasure") then return act.pick_up(item) end`,
    params: { tag: required(t.string(), "The tag.") },
    returns: t.boolean(),
    run: (self, { tag }) => self.fields.tags.includes(tag),
  }),
};
