import { memo } from "../../protocol/memo.ts";
import { isNumeric, type Numeric } from "../../protocol/numeric.ts";
import type { Schemas } from "../../protocol/schema.ts";
import type { Definition, Kind } from "../../schema/definition.ts";
import { Given, openPlain, own } from "../../schema/given.ts";
import { clears } from "../../schema/operations.ts";
import { optional, t, type Values } from "../../schema/types.ts";
import { Entity } from "../../sim/entity.ts";
import { assertMayMake } from "../../sim/life/makers.ts";
import { type Destination, spawn } from "../../sim/life/spawn.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Session } from "../session.ts";
import { spawnable } from "./definitions.ts";

/** What making an entity is billed, in instructions and in bytes. */
const SPAWN_COST = 400;
const SPAWN_BYTES = 1000;

export const COUNT = t.integer({ min: 1, max: LIMITS.stack });

export const HP_PAST_MAX = '"hp" cannot be more than "max_hp", and stopped there. Raise "max_hp" first, or use heal.';

const STATE = {
  hp: optional(t.integer({ min: 1 }), "Its health."),
  count: optional(COUNT, "How many are in the stack."),
  asleep: optional(t.boolean(), "Whether it sleeps."),
  was: optional(t.id("monster"), "For a corpse, what it was."),
};

export const SPAWN_VALUES = optional(
  t.table(),
  "Fields that differ from the definition's, and `hp`, `count`, `asleep` or `was`. `false` clears a field.",
);

const valueSchemas = memo(({ fields }: Kind): Schemas => {
  const overridable = Object.entries(fields).map(
    ([name, { default: _, ...schema }]) => [name, { ...schema, optional: true }] as const,
  );
  return { ...Object.fromEntries(overridable), ...STATE };
});

/** Checks the values that a new entity of this definition is given. */
export function checkSpawnValues(session: Session, definition: Definition, values: unknown): Values {
  if (values === undefined) return {};
  const kind = session.content.namedKind(definition.kind);
  const opened = openPlain(values) ?? session.bridge.open(values);
  const meant = [...(opened?.named ?? [])].map(
    ([key, value]) => [session.content.fieldFor(kind.name, key, session.sandbox), value] as const,
  );
  const given = opened && new Given(opened.list, new Map(meant), opened.originOf);
  const cleared = [...(given?.named ?? [])].filter(([name, value]) => clears(own(kind.fields, name), value));
  const rest = given?.without(...cleared.map(([name]) => name)) ?? values;
  const what = `the values for ${definition.kind} "${definition.id}"`;
  const checked = session.check(t.record(valueSchemas(kind)), rest, what);
  return cleared.length === 0 ? checked : { ...checked, ...Object.fromEntries(cleared) };
}

export function spawnFor(
  session: Session,
  what: string | Definition,
  destination: Destination,
  values: unknown,
): Entity | undefined {
  const definition = spawnable(session, what);
  session.sandbox.charge(SPAWN_COST, SPAWN_BYTES);
  const mod = session.sandbox.callerMod();
  assertMayMake(session.world, mod);
  const given = checkSpawnValues(session, definition, values);
  const takesSide = session.world.keepsSides && definition.kind === "monster" && given["faction"] === undefined;
  const sided = takesSide ? { ...given, faction: spawnersSide(session) } : given;
  const entity = spawn(session.world, definition, destination, sided, mod);
  const { hp } = given;
  if (entity !== undefined && isNumeric(hp) && hp > entity.fields.max_hp) session.warn(HP_PAST_MAX);
  return entity;
}

/** The faction of the monster or corpse whose hook is running. None for a player: a scroll's summons is no ally. */
function spawnersSide({ scripts, world }: Session): Numeric | undefined {
  const spawner = scripts.args.find(
    (arg): arg is Entity => arg instanceof Entity && (arg.kind === "monster" || arg.was !== undefined),
  );
  return world.players.some(({ entity }) => entity === spawner) ? undefined : spawner?.fields.faction;
}
