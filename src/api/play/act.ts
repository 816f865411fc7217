import type { Direction, Point } from "../../protocol/command.ts";
import { Action, type ActionResult, GONE, WAIT } from "../../sim/actions/action.ts";
import { orderAction } from "../../sim/actions/commands.ts";
import { performCustom } from "../../sim/actions/custom.ts";
import { drop, eat, pickUp, use } from "../../sim/actions/handling.ts";
import { attack } from "../../sim/actions/melee.ts";
import { closeDoor, openContainer, openDoor } from "../../sim/actions/opening.ts";
import { toAnswer } from "../../sim/actions/prompts.ts";
import { move, placeOn, takeExit } from "../../sim/actions/walking.ts";
import { optional, required, t } from "../../schema/types.ts";
import { Entity } from "../../sim/entity.ts";
import { actionType, entityType } from "../../sim/kinds/handles.ts";
import { answerType } from "../../sim/kinds/widgets.ts";
import type { Level } from "../../sim/level.ts";
import { randomStep, stepAway, stepBack } from "../../sim/space/flight.ts";
import { stepTowards } from "../../sim/space/routes.ts";
import { exploreStep, travelStep } from "../../sim/space/travel.ts";
import type { World } from "../../sim/world.ts";
import { type ApiClass, type ApiFunction, apiFunction, membersOf } from "../binding/declare.ts";
import { AVOID } from "./entity-movement.ts";
import { place, type Place, toPoint } from "./places.ts";

const { readOnly } = membersOf<Action>();

export const ACTION_CLASS: ApiClass<Action> = {
  name: "Action",
  doc: "A choice made with `act`. Nothing happens until it is returned. One that is refused passes, and costs no time.",
  type: Action,
  properties: { name: readOnly(required(t.string(), 'Such as "move".'), ({ name }) => name) },
  methods: {},
  describe: ({ name }) => `act.${name}`,
};

/** An action that works out its step when it is performed. */
function stepping(
  name: string,
  refusal: string,
  choose: (world: World, actor: Entity, level: Level) => Direction | undefined,
  target?: Point,
): Action {
  const effect = (world: World, actor: Entity): ActionResult => {
    const step = actor.level && choose(world, actor, actor.level);
    return step === undefined ? refusal : move(world, actor, step);
  };
  return new Action(name, effect, target);
}

type StepChoice = (world: World, actor: Entity, level: Level, place: Point) => Direction | undefined;

/** A step towards a place or away from it, which is refused if that has left the level. */
function steppingBy(where: Place, name: string, refusal: string, choose: StepChoice): Action {
  const target = toPoint(where);
  const step = (world: World, actor: Entity, level: Level): Direction | undefined => {
    const point = placeOn(level, target);
    return point && choose(world, actor, level, point);
  };
  return stepping(name, refusal, step, target);
}

function retreat(name: string, doc: string, refusal: string, choose: StepChoice): ApiFunction {
  return apiFunction({
    name: `act.${name}`,
    doc,
    example: `return act.${name}(enemy)`,
    params: { threat: place("What to get away from.") },
    returns: actionType,
    run: ({ threat }) => steppingBy(threat, name, refusal, choose),
  });
}

/** An action on one entity. */
function upon(
  name: string,
  doc: string,
  noun: string,
  perform: (world: World, actor: Entity, thing: Entity) => ActionResult,
): ApiFunction {
  return apiFunction({
    name: `act.${name}`,
    doc,
    example: `return act.${name}(${noun})`,
    params: { target: required(entityType, `The ${noun}.`) },
    returns: actionType,
    run: ({ target }) => new Action(name, (world, actor) => perform(world, actor, target), target),
  });
}

/** An action that needs no argument. */
function plain(action: Action, doc: string): ApiFunction {
  return apiFunction({
    name: `act.${action.name}`,
    doc,
    example: `return act.${action.name}()`,
    returns: actionType,
    run: () => action,
  });
}

const step = t.integer({ min: -1, max: 1 });

const MAKERS: readonly ApiFunction[] = [
  plain(WAIT, "Lets a turn pass."),
  apiFunction({
    name: "act.move",
    doc: "Steps one cell. Into an enemy it attacks, and into a closed door it opens it, unless a `bump` says otherwise.",
    example: `return act.move(1, 0)`,
    params: { dx: required(step, "Across: -1, 0 or 1."), dy: required(step, "Down: -1, 0 or 1.") },
    returns: actionType,
    run: ({ dx, dy }) => new Action("move", (world, actor) => move(world, actor, { dx, dy }, "deliberate")),
  }),
  apiFunction({
    name: "act.move_towards",
    doc: "Steps along the way to a place, round monsters that stay in it. It is refused when there is no way, or a monster stands in the next cell.",
    example: `return act.move_towards(enemy)`,
    params: { target: place("Where to."), avoid: AVOID },
    returns: actionType,
    run: ({ target, avoid = [] }) =>
      steppingBy(target, "move_towards", "There is no way there.", (world, actor, level, goal) =>
        stepTowards(world, actor, level, goal, avoid.map(toPoint)),
      ),
  }),
  retreat(
    "move_away",
    "Steps towards safety: far from a threat on foot and out of its sight, past it if need be. It is refused for one that is cornered.",
    "There is nowhere to run.",
    stepAway,
  ),
  retreat(
    "move_back",
    "Steps straight back from a place, even into a corner. It is refused when no step widens the gap.",
    "There is no room to step back.",
    (_, actor, level, threat) => stepBack(actor, level, threat),
  ),
  plain(
    stepping("wander", "There is nowhere to go.", randomStep),
    "Steps to a free, safe cell at random. It is refused for one that has just found a monster in its way, and so is in a queue.",
  ),
  apiFunction({
    name: "act.travel",
    doc: "For a player: steps along the known way to a cell, round danger.",
    example: `return act.travel(exit.cell)`,
    params: { target: place("Where to.") },
    returns: actionType,
    run: ({ target }) =>
      steppingBy(
        target,
        "travel",
        "You know no way there.",
        (_, { player }, level, goal) => player && travelStep(player, level, goal),
      ),
  }),
  plain(
    stepping(
      "explore",
      "There is nothing left to explore.",
      (_, { player }, level) => player && exploreStep(player, level),
    ),
    "For a player: steps towards the nearest cell not yet seen.",
  ),
  plain(new Action("take_exit", takeExit), "Leaves the level by the exit underfoot."),
  upon("attack", "Strikes a monster in a neighbouring cell.", "enemy", attack),
  upon("pick_up", "Picks up what lies underfoot.", "item", pickUp),
  upon("drop", "Drops what is carried.", "item", drop),
  upon("eat", "Eats a corpse that is carried or lies underfoot.", "corpse", eat),
  upon("use", "Runs the `on_use` of an item that is carried or lies underfoot.", "item", use),
  apiFunction({
    name: "act.open",
    doc: "Opens a neighbouring door, or spills a container within reach. A lock needs its key.",
    example: `return act.open(chest)`,
    params: { target: place("The door's cell, or the container.") },
    returns: actionType,
    run: ({ target }) =>
      new Action("open", (world, actor) =>
        target instanceof Entity ? openContainer(world, actor, target) : openDoor(world, actor, toPoint(target)),
      ),
  }),
  apiFunction({
    name: "act.close",
    doc: "Closes a neighbouring door.",
    example: `return act.close({ x = self.x + 1, y = self.y })`,
    params: { cell: place("The door's cell.") },
    returns: actionType,
    run: ({ cell }) =>
      new Action("close", (_, actor) => {
        const door = placeOn(actor.level, toPoint(cell));
        return door === undefined ? GONE : closeDoor(actor, door);
      }),
  }),
  apiFunction({
    name: "act.order",
    doc: "For a player: gives one of the game's commands, as a person would. One that takes no time leaves the turn open.",
    example: `return act.order("base:drop", { item })`,
    params: {
      command: required(t.id("command"), "The command."),
      answers: optional(t.list(answerType), "An answer to each of its prompts."),
    },
    returns: actionType,
    run: ({ command, answers = [] }) => orderAction(command, answers.map(toAnswer)),
  }),
  apiFunction({
    name: "act.perform",
    doc: "Does an action made by `define.action`.",
    example: `return act.perform("slam", { target = enemy })`,
    params: {
      action: required(t.id("action"), "The action."),
      params: optional(t.table(), "Values for its `params`."),
    },
    returns: actionType,
    run({ action: id, params }, session) {
      const entry = session.check(t.entry("action"), { id, params }, `the params of action "${id}"`);
      const target = Object.values(entry.params).find((value) => value instanceof Entity);
      const action = new Action(id, (world, actor) => performCustom(world, actor, entry), target);
      // The table that was given may be changed later.
      action.args = { action: id, params: entry.params };
      return action;
    },
  }),
];

export const ACT = MAKERS.map((fn): ApiFunction => ({
  ...fn,
  run(args, session) {
    const action = fn.run(args, session) as Action;
    action.maker = fn.name;
    action.args ??= args;
    return action;
  },
}));
