import { CLOCK_NAMES } from "../../protocol/clock.ts";
import { modOf } from "../../protocol/ids.ts";
import { catchMistake, Mistake, type Problem, problemAt } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { choiceView, gameChoiceType } from "../choices.ts";
import { type Content, type Definition, type DefinitionOf, kind } from "../../schema/definition.ts";
import { defaulted, optional, placed, required, t } from "../../schema/types.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { TICK_FIELDS } from "./events.ts";
import { choiceType, entityType } from "./handles.ts";

const seatsType = t.integer({ min: 1, max: 16 });
export const depthType = t.integer({ min: 1, max: Number.MAX_SAFE_INTEGER });
export const clockType = t.choice(...CLOCK_NAMES);

const defaultsType = t.record(
  {
    wait: optional(t.boolean(), "The command `wait`, on `.` and `5`."),
    take_exit: optional(t.boolean(), "The command `take_exit`, on `>` and `<`."),
    pick_up: optional(t.boolean(), "The command `pick_up`, on `g` and `,`."),
    health: optional(t.boolean(), "The side panel `health`, which also lists what the player carries."),
    messages: optional(t.boolean(), "A line in the log for each melee blow and each death."),
    dungeon: optional(t.boolean(), "Plain floors, walls, doors and stairs, and the game's items as treasure."),
  },
  "GameDefaults",
);

export const GAME = kind({
  name: "game",
  doc: "A whole game. A mod defines at most one, and other mods add to it.",
  example: `define.game("delve", { title = "Delve", player = "hero", start = "mines" })`,
  fields: {
    title: placed(20, required(t.string(), "The name that players see."), "Looks"),
    description: defaulted(t.string(), "", "A line about it, for the chooser of games."),
    choices: defaulted(t.list(gameChoiceType), [], "Asked before a new game. `world.choices` holds the answers."),
    saves: defaulted(
      t.choice("free", "suspend"),
      "free",
      "With `suspend`, a character has one moving save, and no way back.",
    ),
    player: required(t.id("monster"), "What each player is."),
    players: defaulted(seatsType, 1, "How many players there usually are."),
    min_players: optional(seatsType, "The fewest that a new game can have; by default `players`."),
    max_players: optional(seatsType, "The most that a new game can have; by default `players`."),
    computers: defaulted(t.integer({ min: 0, max: 15 }), 0, "How many of the players are usually computers: the last."),
    start: optional(t.id("branch"), "Where players begin. Without one they stand on no level."),
    start_depth: optional(depthType, "The level of `start` on which they begin; by default its first."),
    clock: defaulted(clockType, "speed", "How time passes. With `speed`, each entity acts at its own pace."),
    clocks: defaulted(t.list(clockType), [], "Other clocks that a player can pick for a new game."),
    interval: optional(t.number(LIMITS.interval), "The seconds between two ticks of `clock`, in place of its usual."),
    catch_up: defaulted(t.integer({ min: 1, max: 10_000 }), 100, "The most ticks that are played for an absence."),
    turn_cap: defaulted(t.integer({ min: 1, max: 10_000 }), 20, "The most accumulated turns that a player can hold."),
    tick: optional(t.hook(TICK_FIELDS), "Moves the game on, whenever the clock says."),
    move: optional(
      t.hook({ player: entityType, dx: t.integer(), dy: t.integer() }, choiceType),
      "Chooses what a direction key or a step of travel does; by default `act.move`.",
    ),
    bot: optional(
      t.hook({ player: entityType, memory: t.table() }, choiceType),
      "Plays for computers, and for people in previews and `tallow run`. Passing ends the turn. Without it, the player's `behaviours` do.",
    ),
    outfit: optional(
      t.hook({ player: entityType, level: t.integer(), gear: t.list(entityType) }),
      "Readies a new player for the arena: brings them to `level`, and puts on the `gear` that they have been given.",
    ),
    scenario_legend: defaulted(
      t.map(t.id("terrain")),
      {},
      "The terrain that each character means in a `scenario`. Without it, `#`, `.`, `+`, `<` and `>` come from the game's styles.",
    ),
    defaults: optional(
      defaultsType,
      "A game on a map gets each of these unless it seems to have its own. `true` keeps one, and `false` refuses it.",
    ),
  },
  validate: (game, content) =>
    game.fields.choices.flatMap((choice) => {
      const view = catchMistake(() => choiceView(content, choice));
      return view instanceof Mistake ? problemAt(game.originOf("choices"), view.message) : [];
    }),
});

export type Game = DefinitionOf<typeof GAME>;

export const MIGRATION = kind({
  name: "migration",
  doc: "Brings a save from an older version of the mod up to date. Each runs once for a save, in the order defined.",
  example: `define.migration("rats_renamed", {
  renames = { monster = { rat = "base:giant_rat" } },
  fields = { monster = { eyesight = "sight" } },
  run = function() state.rats, state.vermin = state.vermin, nil end,
})`,
  fields: {
    renames: defaulted(
      t.map(t.map(t.string())),
      {},
      "For each kind, old ids and their new ones. Write another mod's in full.",
    ),
    fields: defaulted(
      t.map(t.map(t.string())),
      {},
      "For each kind of entity, old names of declared fields and their new ones.",
    ),
    run: optional(
      t.hook(),
      "Runs once the renames are made. It can read saved fields that are no longer declared, or no longer fit.",
    ),
  },
  validate: (migration, content) => [...checkRenames(migration, content), ...checkFieldRenames(migration, content)],
});

/** What the check needs of a migration. It cannot name the kind's own type, which it is part of. */
type Renaming = Definition<
  Readonly<Record<"renames" | "fields", Readonly<Record<string, Readonly<Record<string, string>>>>>>
>;

/** A migration runs only once, so a misspelt new name would strand what it renames. */
function checkRenames(migration: Renaming, content: Content): Problem[] {
  const origin = migration.originOf("renames");
  const full = (name: string): string => (name.includes(":") ? name : `${modOf(migration.id)}:${name}`);
  const all: readonly Renaming[] = content.all(MIGRATION);
  return Object.entries(migration.fields.renames).flatMap(([name, renames]) => {
    const renamed = content.kind(name);
    if (renamed === undefined) return problemAt(origin, `there is no kind "${name}" to rename.`);
    const later = all
      .slice(all.indexOf(migration) + 1)
      .flatMap(({ fields }) => Object.keys(fields.renames[name] ?? {}));
    const known = content.all(renamed).map(({ id }) => id);
    return Object.values(renames)
      .filter((to) => !known.includes(full(to)) && !later.map(full).includes(full(to)))
      .map((to) => problemAt(origin, `there is no ${name} "${to}" to rename to.${didYouMean(to, known)}`));
  });
}

function checkFieldRenames(migration: Renaming, content: Content): Problem[] {
  const origin = migration.originOf("fields");
  const all: readonly Renaming[] = content.all(MIGRATION);
  return Object.entries(migration.fields.fields).flatMap(([name, renames]) => {
    const renamed = content.kind(name);
    if (!renamed?.entity)
      return problemAt(origin, `"${name}" is no kind of entity, and only entities have saved fields.`);
    const later = all.slice(all.indexOf(migration) + 1).flatMap(({ fields }) => Object.keys(fields.fields[name] ?? {}));
    const known = Object.keys(renamed.fields);
    return Object.values(renames)
      .filter((to) => !known.includes(to) && !later.includes(to))
      .map((to) => problemAt(origin, `there is no ${name} field "${to}" to rename to.${didYouMean(to, known)}`));
  });
}
