import { BUDGETS, HOST_STEP } from "../../lua/limits.ts";
import { Several } from "../../lua/values.ts";
import { branchAddress, levelKey } from "../../protocol/plan.ts";
import { Mistake } from "../../protocol/problem.ts";
import { interrupt } from "../../sim/actions/interruption.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { Entity } from "../../sim/entity.ts";
import { cellType, toCell } from "../../sim/kinds/cell.ts";
import { depthType } from "../../sim/kinds/game.ts";
import type { Level } from "../../sim/level.ts";
import { showEffect } from "../../sim/messages.ts";
import { leaveKeysBehind } from "../../sim/space/keys.ts";
import { canEscape, stepAway, stepBack } from "../../sim/space/flight.ts";
import { sendTo } from "../../sim/space/levels.ts";
import { putNear } from "../../sim/space/placement.ts";
import { pathTo, stepTowards } from "../../sim/space/routes.ts";
import { exploreStep, travelStep } from "../../sim/space/travel.ts";
import { type ApiMethod, membersOf } from "../binding/declare.ts";
import { place, placeType, pointOn, toPoint } from "./places.ts";

const { method } = membersOf<Entity>();

export const AVOID = optional(t.list(placeType), "Cells, or entities' cells, to keep out of.");

/** What a search for a path, or for a free cell, is billed. */
const SEARCH_COST = 2000;
/** What making a level is billed. Its layout has a budget of its own. */
const NEW_LEVEL_COST = BUDGETS.turn / HOST_STEP / 10;

function levelOf(self: Entity): Level {
  const { level } = self.outermost;
  if (level === undefined) throw new Mistake(`the ${self.fields.name} is on no level.`);
  return level;
}

export const MOVEMENT: Readonly<Record<string, ApiMethod<Entity>>> = {
  step_towards: method({
    doc: "The step that `act.move_towards` would take, for actions of your own.",
    example: `local dx, dy = self:step_towards(enemy)`,
    params: { target: place("Where to."), avoid: AVOID },
    returns: [optional(t.integer(), "Across; nothing if there is no step."), optional(t.integer(), "Down.")],
    run(self, { target, avoid = [] }, { world, sandbox }) {
      const level = levelOf(self);
      sandbox.charge(SEARCH_COST);
      const step = stepTowards(world, self.outermost, level, pointOn(level, target), avoid.map(toPoint));
      return step && new Several([step.dx, step.dy]);
    },
  }),
  step_away: method({
    doc: "The step that `act.move_away` would take.",
    example: `local cornered = not self:step_away(enemy)`,
    params: { threat: place("What to get away from.") },
    returns: [optional(t.integer(), "Across; nothing if it is cornered."), optional(t.integer(), "Down.")],
    run(self, { threat }, { world, sandbox }) {
      const level = levelOf(self);
      sandbox.charge(SEARCH_COST);
      const step = stepAway(world, self.outermost, level, pointOn(level, threat));
      return step && new Several([step.dx, step.dy]);
    },
  }),
  step_back: method({
    doc: "The step that `act.move_back` would take.",
    example: `local dx, dy = self:step_back(enemy)`,
    params: { threat: place("What to keep away from.") },
    returns: [optional(t.integer(), "Across; nothing if there is no step."), optional(t.integer(), "Down.")],
    run(self, { threat }) {
      const level = levelOf(self);
      const step = stepBack(self.outermost, level, pointOn(level, threat));
      return step && new Several([step.dx, step.dy]);
    },
  }),
  can_escape: method({
    doc: "Whether it is hidden from a threat or 20 steps from it, or `act.move_away` leads to such a place. Monsters on the move do not count as in the way.",
    example: `if self:can_escape(enemy) then return act.move_away(enemy) end`,
    params: { threat: place("What to get away from.") },
    returns: t.boolean(),
    run(self, { threat }, { sandbox }) {
      const level = levelOf(self);
      sandbox.charge(SEARCH_COST);
      return canEscape(self.outermost, level, pointOn(level, threat));
    },
  }),
  path_to: method({
    doc: "The cells that `act.move_towards` would take it through, without its own. Where a monster stands on one, it would wait.",
    example: `local path = self:path_to(enemy)`,
    params: { target: place("Where to."), avoid: AVOID },
    returns: optional(t.list(cellType), "Nothing if it finds no way."),
    run(self, { target, avoid = [] }, { world, sandbox }) {
      const level = levelOf(self);
      sandbox.charge(SEARCH_COST);
      const path = pathTo(world, self.outermost, level, pointOn(level, target), avoid.map(toPoint));
      return path?.map((cell) => toCell(level.pointOf(cell)));
    },
  }),
  can_travel_to: method({
    doc: "For a player: whether `act.travel` knows a way to a cell.",
    example: `if player:can_travel_to(item) then return act.travel(item) end`,
    params: { target: place("Where to.") },
    returns: t.boolean(),
    run({ player, level }, { target }, { sandbox }) {
      if (player === undefined || level === undefined) return false;
      sandbox.charge(level.flags.length >> 2);
      return travelStep(player, level, pointOn(level, target)) !== undefined;
    },
  }),
  can_explore: method({
    doc: "For a player: whether `act.explore` has anywhere to go.",
    example: `if player:can_explore() then return act.explore() end`,
    returns: t.boolean(),
    run({ player, level }, _, { sandbox }) {
      if (player === undefined || level === undefined) return false;
      sandbox.charge(level.flags.length >> 2);
      return exploreStep(player, level) !== undefined;
    },
  }),
  move_to: method({
    doc: "Puts it on a cell at once, or on the nearest that is free, also out of a holder. It takes no time.",
    example: `self:move_to(self.location:random_cell() or self)`,
    when: "changing",
    params: { target: place("A cell of its own level, or an entity on any.") },
    returns: required(t.boolean(), "False if there was no room."),
    run(self, { target }, { world, sandbox }) {
      const level = levelOf(target instanceof Entity ? target : self);
      const { level: left, x, y } = self;
      sandbox.charge(SEARCH_COST);
      const moved = putNear(world, self, level, pointOn(level, target));
      if (moved && left !== undefined) leaveKeysBehind(world, self, left, { x, y });
      if (moved && left !== level && self.player !== undefined) world.schedule.rebuild(world);
      return moved;
    },
  }),
  send_to: method({
    doc: "Moves it to a level of a branch, once the present action is done.",
    example: `player:send_to("base:fortress", 3)`,
    when: "changing",
    params: {
      branch: required(t.id("branch"), "The branch."),
      depth: optional(depthType, "Which of its levels; by default the first."),
    },
    run(self, { branch, depth }, { world, scripts }) {
      const to = branchAddress(branch, depth);
      const pay = scripts.payer();
      world.consequences.add(() => {
        const arriving = SEARCH_COST + (self.player === undefined ? 0 : world.entities.size);
        if (self.valid && pay(world.levels.has(levelKey(to)) ? arriving : NEW_LEVEL_COST)) sendTo(world, self, to);
      });
    },
  }),
  interrupt: method({
    doc: "Stops the action that it is winding up.",
    example: `if event.amount > 10 then self:interrupt() end`,
    when: "changing",
    returns: required(t.boolean(), "False if it was winding up none."),
    run: (self, _, { world }) => interrupt(world, self),
  }),
  show_missile: method({
    doc: "Shows something flying from it to a place. It is only an animation.",
    example: `self:show_missile(enemy, "*", "#ff7a30")`,
    when: "changing",
    tells: true,
    params: {
      target: place("Where it lands."),
      glyph: defaulted(t.glyph(), "*", "What flies."),
      colour: defaulted(t.colour(), "#e8dcc0", "Its colour."),
    },
    run(self, { target, glyph, colour }, { world }) {
      const level = levelOf(self);
      const [start, end] = [self.outermost, pointOn(level, target)];
      const [from, to] = [
        { x: start.x, y: start.y },
        { x: end.x, y: end.y },
      ];
      if (level.contains(to)) showEffect(world, level, [from, to], { type: "missile", from, to, glyph, colour });
    },
  }),
};
