import type { Random } from "../../grid/random.ts";
import { Mistake } from "../../protocol/problem.ts";
import { optional, required, t } from "../../schema/types.ts";
import { clockType } from "../../sim/kinds/game.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import { logMessage } from "../../sim/messages.ts";
import { clockName } from "../../sim/time/clock-state.ts";
import { type ApiClass, apiFunction, membersOf } from "../binding/declare.ts";
import { spawnableType } from "./definitions.ts";
import { filtered, filterType } from "./filters.ts";
import { SPAWN_VALUES, spawnFor } from "./spawning.ts";

/** The global `world`. It stands for whichever world is being played, as mods load before there is one. */
export class WorldHandle {
  readonly name = "world";
}

const { method, readOnly } = membersOf<WorldHandle>();

export const WORLD: ApiClass<WorldHandle> = {
  name: "World",
  doc: "The game that is being played.",
  type: WorldHandle,
  properties: {
    turn: readOnly(required(t.integer(), "The turns that have passed."), (_, { world }) => world.turn),
    seed: readOnly(required(t.string(), "The game's seed."), (_, { world }) => world.seed),
    clock: readOnly(required(clockType, "The clock that the game runs on."), (_, { world }) => clockName(world)),
    choices: readOnly(
      required(t.map(t.string()), "The id of the option taken for each of the game's `choices`."),
      (_, { world }) => world.choices,
    ),
    player: readOnly(required(entityType, "The first player."), (_, { world }) => world.players[0]?.entity),
    players: readOnly(required(t.list(entityType), "Every player."), (_, { world }) =>
      world.players.map(({ entity }) => entity),
    ),
    rng: readOnly(
      required(t.handle<Random>("Rng"), "The calling mod's saved stream, which `math.random` draws from too."),
      (_, session) => {
        // Kept in a local, the fixed stream of loading would be drawn from in play, unseeded and unsaved.
        if (session.activity === "loading")
          throw new Mistake("there is no world yet. Read world.rng in a hook, each time.");
        return session.random(session.sandbox.callerMod());
      },
    ),
  },
  methods: {
    spawn: method({
      doc: "Makes an entity that is on no level. If it has behaviours and is awake, it thinks every turn.",
      example: `local weather = world:spawn("storm")`,
      when: "changing",
      params: { what: required(spawnableType, "A definition, or its id."), values: SPAWN_VALUES },
      returns: entityType,
      run: (_, { what, values }, session) => spawnFor(session, what, undefined, values),
    }),
    entities: method({
      doc: "The entities of all levels, in holders or nowhere, oldest first.",
      example: `local keys = world:entities({ def = "base:key" })`,
      params: { filter: filterType },
      returns: t.list(entityType),
      run: (_, { filter }, session) => filtered(session, [...session.world.entities.values()], filter),
    }),
  },
  describe: ({ name }) => name,
};

export const MESSAGE = apiFunction({
  name: "message",
  doc: "Logs a message for every player.",
  example: `message("A bell tolls.", "#c8a0ff")`,
  when: "changing",
  params: { text: required(t.string(), "The message."), colour: optional(t.colour(), "Its colour.") },
  run({ text, colour }, { world, sandbox }) {
    sandbox.charge(50 + text.length);
    for (const player of world.players) logMessage(world, player, text, colour);
  },
});
