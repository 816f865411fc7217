import { MAX_INTEGER, type Numeric, round, toInteger } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import { optional, required, t } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { HARM_FIELDS } from "../../sim/kinds/events.ts";
import { definitionType } from "../../sim/kinds/handles.ts";
import { STATUS } from "../../sim/kinds/status.ts";
import { modifierCount } from "../../sim/life/fields.ts";
import { damage, heal, kill } from "../../sim/life/health.ts";
import { removeEntity } from "../../sim/life/removal.ts";
import { addStatus, removeStatus } from "../../sim/life/statuses.ts";
import { type ApiMethod, membersOf } from "../binding/declare.ts";

const { method } = membersOf<Entity>();

const amount = required(t.number({ min: 0 }), "How much; a fraction is rounded.");
const harm = optional(t.record(HARM_FIELDS, "Harm"), "Where it comes from.");
const status = required(t.id("status"), "The status.");

/** What a change that sets off events, or has fields worked out again, is billed. */
const CHANGE_COST = 200;

/** Rounds an amount. A float beyond the greatest integer becomes that integer. */
function whole(given: Numeric): Numeric {
  return toInteger(round(given)) ?? MAX_INTEGER;
}

export const HEALTH: Readonly<Record<string, ApiMethod<Entity>>> = {
  damage: method({
    doc: "Takes health, after handlers of `damage` have had their say. A death follows once the present action is done.",
    example: `enemy:damage(4, { source = self, element = "fire" })`,
    when: "changing",
    params: { amount, harm },
    returns: required(t.integer(), "The health that was lost."),
    run(self, args, { world, sandbox }) {
      sandbox.charge(CHANGE_COST, CHANGE_COST);
      return damage(world, self, whole(args.amount), args.harm ?? {});
    },
  }),
  heal: method({
    doc: "Gives health, up to `max_hp`.",
    example: `eater:heal(5)`,
    when: "changing",
    params: { amount },
    returns: required(t.integer(), "The health that was gained."),
    run: (self, args) => heal(self, whole(args.amount)),
  }),
  kill: method({
    doc: "Kills it whatever its health, with all that follows a death.",
    example: `enemy:kill({ source = self, cause = "a curse" })`,
    when: "changing",
    params: { harm },
    run: (self, args, { world }) => kill(world, self, args.harm ?? {}),
  }),
  remove: method({
    doc: "Takes it out of the world at once, with what it holds but for keys, which fall. There is no death and no corpse. One that is `dead` goes when its death has been handled.",
    example: `corpse:remove()`,
    when: "changing",
    run(self, _, { world, sandbox }) {
      if (self.player !== undefined) throw new Mistake("a player cannot be removed. End their game with lose or win.");
      sandbox.charge(CHANGE_COST);
      if (!self.dead) removeEntity(world, self);
    },
  }),
  add_status: method({
    doc: "Gives it a status. If it has that status already, the longer of the two remains.",
    example: `eater:add_status("base:resist_fire", 100)`,
    when: "changing",
    params: { status, turns: optional(t.integer({ min: 1 }), "How long; by default until it is removed.") },
    run(self, args, { world, sandbox }) {
      sandbox.charge(CHANGE_COST + modifierCount(self), CHANGE_COST);
      addStatus(world, self, args.status, args.turns ?? Infinity);
    },
  }),
  remove_status: method({
    doc: "Ends a status.",
    example: `user:remove_status("base:poisoned")`,
    when: "changing",
    params: { status },
    returns: required(t.boolean(), "False if it did not have it."),
    run(self, args, { world, sandbox }) {
      sandbox.charge(CHANGE_COST + modifierCount(self));
      return removeStatus(world, self, args.status);
    },
  }),
  has_status: method({
    doc: "Whether it has a status.",
    example: `if self:has_status("base:poisoned") then return act.wait() end`,
    params: { status },
    returns: t.boolean(),
    run: (self, args) => self.statuses?.has(args.status) ?? false,
  }),
  statuses: method({
    doc: "Its statuses, oldest first.",
    example: `for _, status in ipairs(player:statuses()) do print(status.def.name, status.turns) end`,
    returns: t.list(
      t.record(
        {
          def: required(definitionType, "The status."),
          turns: optional(t.integer(), "How long it has left, if it ends."),
        },
        "ActiveStatus",
      ),
    ),
    run: (self, _, { content }) =>
      [...(self.statuses ?? [])].flatMap(([id, turns]) => {
        const def = content.find(STATUS, id);
        return def === undefined ? [] : { def, turns: turns === Infinity ? undefined : turns };
      }),
  }),
};
