import type { EventDeclaration } from "../../protocol/declarations.ts";
import type { Schemas } from "../../protocol/schema.ts";
import { kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t, type ValuesOf } from "../../schema/types.ts";
import type { EventType } from "../events.ts";
import { cellType } from "./cell.ts";
import { entityType, levelType } from "./handles.ts";

export const EVENT = kind({
  name: "event",
  doc: "An event of a mod's own, for `emit` and `on`.",
  example: `define.event("alarm", { fields = { raiser = { type = "handle" } } })`,
  fields: {
    doc: defaulted(t.string(), "", "One line that says when it happens."),
    cancellable: defaulted(t.boolean(), false, "Its handlers run at once, and can cancel what was about to happen."),
    fields: defaulted(t.map(t.schema()), {}, "What it carries."),
  },
});

function notice<Fields extends Schemas>(name: string, doc: string, fields: Fields): EventType<ValuesOf<Fields>> {
  const subjects = Object.entries(fields).filter(([, field]) => field.type === "handle" && !field.optional);
  return { name, doc, cancellable: false, fields, subjects: subjects.map(([key]) => key) };
}

function proposal<Fields extends Schemas>(name: string, doc: string, fields: Fields): EventType<ValuesOf<Fields>> {
  return { ...notice(name, doc, fields), cancellable: true };
}

const entity = required(entityType, "Whom it happened to.");
const actor = required(entityType, "Who did it.");
const item = required(entityType, "The item or corpse.");
const blow = { attacker: required(entityType, "Who strikes."), target: required(entityType, "Who is struck.") };

export const HARM_FIELDS = {
  source: optional(entityType, "Who is to blame."),
  element: optional(t.string(), 'What sort of damage it is, in the game\'s own words, such as "fire".'),
  cause: optional(t.string(), 'What did it, for messages, such as "a dart trap".'),
};
const harm = {
  target: required(entityType, "Who loses health."),
  amount: required(t.integer({ min: 0 }), "How much."),
  ...HARM_FIELDS,
};

export const TICK_FIELDS = {
  amount: required(t.number(), "How much of a tick has passed: 1, or less on the continuous clock. Scale rates by it."),
  player: optional(entityType, "On a clock where each ticks alone, the player whose things move on."),
  scope: required(t.choice("all", "player", "unowned"), "What moves on: everything, the player's, or nobody's."),
  whole: required(t.boolean(), "A whole tick ends here. Do now what cannot be done in part."),
};

export const EVENTS = {
  start: notice("start", "A new game has begun, and its players are in place; or this mod has joined a saved game.", {
    joined: required(t.boolean(), "The game is under way, and only the mods that are new to it hear this."),
  }),
  turn: notice("turn", "A turn has passed.", { turn: required(t.integer(), "Its number.") }),
  tick: notice("tick", "The clock has ticked, and the game's own `tick` has run.", TICK_FIELDS),
  spawn: notice("spawn", "An entity has appeared.", { entity }),
  leave: proposal("leave", "An entity is about to take an exit.", {
    entity,
    branch: optional(t.id("branch"), "Where the exit leads; absent within a recipe's own chain."),
    depth: required(t.integer(), "The level of that branch."),
    refusal: optional(t.string(), "Set this to bar the way, and to say why."),
  }),
  arrive: notice("arrive", "An entity has come onto a level, by an exit or at the start.", {
    entity,
    level: required(levelType, "Where it is now."),
    first: required(t.boolean(), "The level was made for this arrival."),
  }),
  move: notice("move", "An entity has walked one cell.", {
    entity,
    dx: required(t.integer(), "Its step across."),
    dy: required(t.integer(), "Its step down."),
  }),
  bump: proposal(
    "bump",
    "A step has met a monster or a solid cell. Cancel it in place of the attack, the swap, the opening or the `on_bump`.",
    {
      entity: required(entityType, "Who steps."),
      cell: required(cellType, "Where to."),
      other: optional(entityType, "The monster in the way; absent for a solid cell."),
      dx: required(t.integer(), "The step across."),
      dy: required(t.integer(), "The step down."),
      refusal: optional(t.string(), "Set this to stop the step, and to say why."),
      time: required(
        t.number({ min: 0, max: 100 }),
        "The turns that it takes if it is cancelled: 0, unless you change it.",
      ),
    },
  ),
  hear: notice("hear", "A monster or a player has heard a noise. Its behaviours' `on_noise` runs next.", {
    entity: required(entityType, "Who heard it."),
    cell: required(cellType, "Where the noise was made."),
    source: optional(entityType, "Who made it."),
    label: optional(t.string(), "What sort of noise it was."),
    radius: required(t.integer(), "The steps that it carries."),
    steps: required(t.integer(), "The steps that it took to get here."),
  }),
  acted: notice("acted", "An entity has spent time on an action, and all that followed from it has happened.", {
    entity,
    time: required(
      t.number({ min: 0, max: 100 }),
      "The turns that it took at normal speed, like an action's `time`. Change it to hasten or slow the action.",
    ),
  }),
  wake: notice("wake", "A sleeper has woken.", { entity }),
  attack: proposal("attack", "A melee attack is about to land. Cancel it for a miss.", {
    ...blow,
    damage: required(t.integer({ min: 0 }), "Rolled from the attacker's `melee_damage`."),
    element: HARM_FIELDS.element,
  }),
  hit: notice("hit", "A melee attack has landed.", { ...blow, damage: required(t.integer(), "The health lost.") }),
  damage: proposal("damage", "An entity is about to lose health. Change `amount` for armour.", harm),
  hurt: notice("hurt", "An entity has lost health and lives.", harm),
  death: notice("death", "A monster has died. It stays valid until the last handler has run.", {
    victim: required(entityType, "Who died."),
    killer: HARM_FIELDS.source,
    element: HARM_FIELDS.element,
    cause: HARM_FIELDS.cause,
    overkill: required(t.integer(), "The damage beyond what it took."),
    corpse: optional(t.id("corpse"), "What it will leave. Set it to nil for nothing."),
  }),
  open: notice("open", "A door or a container has been opened.", {
    actor,
    container: optional(entityType, "Absent for a door."),
    cell: optional(cellType, "Where the door is; absent for a container."),
    lock: optional(t.string(), "The lock that a key opened."),
  }),
  pick_up: notice("pick_up", "Something has been picked up.", {
    actor,
    item,
    count: required(t.integer(), "How many joined the stack."),
  }),
  drop: notice("drop", "Something has been dropped.", { actor, item }),
  use: notice("use", "An item has been used, and is still there.", { actor, item }),
  eat: notice("eat", "A corpse is being eaten. Its effects run next.", {
    actor,
    corpse: required(entityType, "What is eaten."),
  }),
  quest: notice("quest", "A player's quest has begun, reached a stage or ended.", {
    player: required(entityType, "Whose it is."),
    quest: required(t.id("quest"), "Which one."),
    stage: required(t.string(), "The stage that it is at."),
    status: required(t.choice("active", "done", "failed"), "How it stands."),
  }),
};

export const ENGINE_EVENTS: readonly EventDeclaration[] = Object.values(EVENTS);
