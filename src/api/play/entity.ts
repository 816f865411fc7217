import { withArticle } from "../../protocol/article.ts";
import { greatest, minus } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { isIdenticalValue, own } from "../../schema/given.ts";
import { outdatedBy, pluralName } from "../../schema/naming.ts";
import { isNumberField, rangeWarning } from "../../schema/numbers.ts";
import { applyOperation, clears } from "../../schema/operations.ts";
import { optional, required, t } from "../../schema/types.ts";
import { Entity } from "../../sim/entity.ts";
import { definitionType, entityType, groupType, levelType } from "../../sim/kinds/handles.ts";
import { MONSTER } from "../../sim/kinds/monster.ts";
import { FLAG } from "../../sim/kinds/status.ts";
import { ownValueFor } from "../../sim/life/assignment.ts";
import { modifierCount, operationsOn, ownValue, refreshFields } from "../../sim/life/fields.ts";
import { isCleared } from "../../sim/life/flag-precedence.ts";
import { kill } from "../../sim/life/health.ts";
import { override } from "../../sim/life/overrides.ts";
import { wake } from "../../sim/life/sleep.ts";
import type { World } from "../../sim/world.ts";
import { assertPresent, assertTiming, rounded } from "../binding/bind.ts";
import { type ApiClass, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { DIALOGUE_METHODS } from "./dialogue.ts";
import { CARRYING } from "./entity-carrying.ts";
import { HEALTH } from "./entity-health.ts";
import { MOVEMENT } from "./entity-movement.ts";
import { SENSES } from "./entity-senses.ts";
import { SOCIAL } from "./entity-social.ts";
import { isAssignedUnread, noteRead } from "./fixed-fields.ts";
import { dataOf } from "./mod-data.ts";
import { ENTITY_NOISE } from "./noise.ts";
import { outdatedByAssigning } from "./renaming.ts";
import { ENTITY_SOUNDS } from "./sounds.ts";
import { COUNT, HP_PAST_MAX } from "./spawning.ts";
import { ENTITY_TIMERS } from "./timers.ts";

const { method, readOnly, writable } = membersOf<Entity>();

/** What working out an entity's fields again is billed. */
const REFRESH_COST = 200;

const change = method({
  doc: "Changes its own fields for good, with the operations of a patch. What flags, equipment and statuses do stays apart.",
  example: `player:change({ max_hp = { add = 5 }, speed = { multiply = 1.1 } })`,
  when: "changing",
  params: { changes: required(t.table(), "Such as a definition's `modifies`.") },
  run(self, args, session) {
    const { world, sandbox, content } = session;
    const { kind } = self.source;
    sandbox.charge(REFRESH_COST + modifierCount(self));
    const changes = session.check(t.changes(kind), args.changes, "the changes");
    const renamed = outdatedBy(self.fields.name, changes["name"]?.set ?? self.fields.name);
    for (const field of renamed) resetField(world, self, field);
    // Flags come first, so that a field which is cleared along with them stays so.
    const fields = content.namedKind(kind).fields;
    for (const name of new Set(["flags", ...Object.keys(changes)])) {
      const [schema, operation] = [own(fields, name), own(changes, name)];
      if (schema === undefined || operation === undefined) continue;
      // Its own number may be out of range, from an assignment under a status that has since ended.
      const isBare = isNumberField(schema) && operationsOn(content, self, name).length === 0;
      const before = isBare ? self.fields[name] : ownValue(content, self, name);
      const warning = rangeWarning(name, schema, before, operation);
      if (warning !== undefined) session.warn(warning);
      setOwnField(world, self, name, applyOperation(schema, before, operation));
    }
    refreshWithHolder(world, self);
  },
});

function fieldOf({ fields }: Entity, name: string): unknown {
  return name === "plural" ? pluralName(fields) : fields[name];
}

/** With undefined, the field is cleared. */
function setOwnField(world: World, entity: Entity, name: string, value: unknown): void {
  if (name === "flags" && Array.isArray(value)) makeWayForFlags(world, entity, value);
  override(world, entity, name, value);
  entity.dormantOverrides?.delete(name);
}

/** The field follows the definition again. */
function resetField(world: World, entity: Entity, name: string): void {
  setOwnField(world, entity, name, undefined);
  entity.overrides?.delete(name);
  if (entity.overrides?.size === 0) entity.overrides = undefined;
}

/** Resets each cleared field that a newly gained flag sets, so that the flag takes effect. */
function makeWayForFlags(world: World, entity: Entity, flags: readonly unknown[]): void {
  const before = ownValue(world.content, entity, "flags");
  const had = new Set<unknown>(Array.isArray(before) ? before : []);
  for (const flag of flags) {
    const changes = had.has(flag) ? undefined : world.content.get(FLAG, String(flag)).fields.modifies;
    for (const [field, { set }] of Object.entries(changes ?? {})) {
      const isHeldClear = entity.overrides?.has(field) && isCleared(entity.overrides.get(field));
      if (isHeldClear && !Array.isArray(entity.overrides?.get(field)) && set !== false)
        resetField(world, entity, field);
    }
  }
}

function assign(self: Entity, key: string, value: unknown, session: Session): void {
  assertTiming(session, "changing", `Setting "${key}"`);
  const { world, sandbox, content } = session;
  const name = content.fieldFor(self.source.kind, key, sandbox);
  const schema = own(content.namedKind(self.source.kind).fields, name) ?? t.any();
  sandbox.charge(REFRESH_COST + modifierCount(self));
  const isClearing = clears(schema, value);
  const given = isClearing ? schema.default : value;
  const wanted = given === undefined ? given : session.check(schema, rounded(schema, given), `"${name}"`);
  const isOutright = isClearing || self.dormantOverrides?.has(name) || isAssignedUnread(self, name, session);
  if (!isOutright && isIdenticalValue(wanted, fieldOf(self, name))) return;
  for (const field of outdatedByAssigning(self, name, wanted, session.bridge.calls)) resetField(world, self, field);
  if (value === undefined) resetField(world, self, name);
  else setOwnField(world, self, name, isOutright ? wanted : ownValueFor(content, self, name, schema, wanted));
  refreshWithHolder(world, self);
}

const set_default = method({
  doc: "Assigns a field, unless its definition, a flag, a status or a mod has set or cleared it.",
  example: `self:set_default("underline", "#f0604a")`,
  when: "changing",
  params: { field: required(t.string(), "Its name."), value: required(t.any(), "The value.") },
  run(self, { field, value }, session) {
    const { name: kind, fields } = session.content.namedKind(self.source.kind);
    if (own(fields, field) === undefined) {
      throw new Mistake(`${withArticle(kind)} has no field "${field}".${didYouMean(field, Object.keys(fields))}`);
    }
    const isSet = self.overrides?.has(field) || self.definition?.setBy.has(field);
    const isChanged = operationsOn(session.content, self, field).length > 0;
    if (!isSet && !isChanged) assign(self, field, value, session);
  },
});

function refreshWithHolder(world: World, entity: Entity): void {
  refreshFields(world, entity);
  if (entity.equipped && entity.holder !== undefined) refreshFields(world, entity.holder);
}

export const ENTITY: ApiClass<Entity> = {
  name: "Entity",
  doc: "A monster, an item or a corpse in the world. It has every field of its definition, after flags, equipment and statuses. Assigning one changes it for this entity alone and keeps their share apart. `false` clears a field that is no boolean. nil undoes an assignment.",
  type: Entity,
  // A script or a timer that waits for a death asks this.
  lasting: "hp",
  properties: {
    valid: readOnly(
      required(
        t.boolean(),
        "False once it has died or been removed. It can be read until the present action is done, and changing it does nothing.",
      ),
      (self) => self.valid,
    ),
    id: readOnly(required(t.integer(), "Its number, which no other entity has."), (self) => self.id),
    kind: readOnly(
      required(t.string(), 'Such as "monster"; "placeholder" while its mod is not loaded.'),
      (self) => self.kind,
    ),
    def: readOnly(required(definitionType, "Its definition."), (self) => self.definition),
    x: readOnly(
      required(t.integer(), "Its column, or its holder's, from 1."),
      ({ outermost }) => outermost.level && outermost.x + 1,
    ),
    y: readOnly(
      required(t.integer(), "Its row, or its holder's, from 1."),
      ({ outermost }) => outermost.level && outermost.y + 1,
    ),
    location: readOnly(
      required(levelType, "The level that it, or its holder, is on. Nil, like x and y, if it is on none."),
      (self) => self.outermost.level,
    ),
    holder: readOnly(optional(entityType, "What it is inside of."), (self) => self.holder),
    hp: writable({
      schema: required(t.integer(), "Its health, which is 0 once it has gone. Setting it to 0 kills."),
      get: (self) => (self.valid || self.lastPlace !== undefined ? self.hp : 0),
      set(self, hp, session) {
        if (hp > self.fields.max_hp) session.warn(HP_PAST_MAX);
        if (hp <= 0) kill(session.world, self, {});
        else if (hp !== self.hp) self.wounds = greatest(0, minus(self.fields.max_hp, hp));
      },
    }),
    dead: readOnly(
      required(t.boolean(), "It has been killed, and its death is being handled; or it has just been removed."),
      (self) => self.dead || !self.valid,
    ),
    count: writable({
      schema: required(COUNT, "How many are in the stack."),
      get: (self) => self.count,
      set: (self, count) => void (self.count = count),
    }),
    asleep: writable({
      schema: required(t.boolean(), "A sleeper does not think. Damage wakes it, and so does setting this to false."),
      get: (self) => self.asleep,
      set(self, asleep, { world }) {
        if (asleep) self.asleep = self.player === undefined;
        else wake(world, self);
        self.level?.refile(self);
      },
    }),
    equipped: writable({
      schema: required(t.boolean(), "Its `modifies` applies to its holder. It ends when the item leaves the holder."),
      get: (self) => self.equipped,
      set(self, equipped, { world, sandbox }) {
        if (equipped === self.equipped) return;
        if (self.holder === undefined) throw new Mistake("only an item that is held can be equipped.");
        sandbox.charge(REFRESH_COST + modifierCount(self.holder));
        self.holder.contents.equip(self, equipped);
        refreshFields(world, self.holder);
      },
    }),
    is_player: readOnly(required(t.boolean(), "A player controls it."), (self) => self.player !== undefined),
    outcome: readOnly(
      optional(t.choice("playing", "won", "lost"), "For a player, how their game stands."),
      (self) => self.player?.outcome,
    ),
    seat: readOnly(optional(t.choice("person", "computer"), "For a player, who plays."), (self) => self.player?.seat),
    was: readOnly(
      required(definitionType, "For a corpse, the monster that it was; else nil."),
      ({ was }, { content }) => was && content.find(MONSTER, was),
    ),
    planned: readOnly(
      required(t.boolean(), "Its level was furnished with it, and nobody has picked it up."),
      (self) => self.planned,
    ),
    age: readOnly(required(t.integer(), "The turns since it appeared."), (self, { world }) => world.turn - self.born),
    data: readOnly(
      required(t.table(), "A saved table on this entity, for the calling mod alone. Its corpse inherits it."),
      dataOf,
    ),
    group: readOnly(optional(groupType, "The group that it belongs to."), (self) => self.group),
    winding_up: readOnly(
      optional(t.string(), "The id of the action that it is about to land."),
      (self) => self.windUp?.action,
    ),
  },
  methods: {
    ...SENSES,
    ...MOVEMENT,
    ...HEALTH,
    ...CARRYING,
    ...SOCIAL,
    ...DIALOGUE_METHODS,
    ...ENTITY_NOISE,
    ...ENTITY_SOUNDS,
    ...ENTITY_TIMERS,
    change,
    set_default,
  },
  assertValid: assertPresent,
  isGone: (self) => !self.valid,
  // A save has no name for one that has gone.
  describe: (self) => `${self.valid ? self.fields.name : "gone"} #${self.id}`,
  fields: {
    from: "entity fields",
    schemas: (self, { content }) => content.kind(self.source.kind)?.fields ?? {},
    get(self, key, session) {
      const name = session.content.fieldFor(self.source.kind, key, session.sandbox);
      noteRead(self, name, session);
      return session.savedField?.(self, name) ?? fieldOf(self, name);
    },
    mayLack: ({ savedField }) => savedField !== undefined,
    set: assign,
  },
};
