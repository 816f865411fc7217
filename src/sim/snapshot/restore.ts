import { Random } from "../../grid/random.ts";
import { modOf } from "../../protocol/ids.ts";
import { toInteger } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isPlainObject, own } from "../../schema/given.ts";
import { isFiniteNumber, isNumberField } from "../../schema/numbers.ts";
import { Entity } from "../entity.ts";
import { Group, joinGroup } from "../groups.ts";
import { MONSTER } from "../kinds/monster.ts";
import type { Level } from "../level.ts";
import { plainFieldsOf, refreshFields } from "../life/fields.ts";
import { setMaker } from "../life/makers.ts";
import { override } from "../life/overrides.ts";
import { putInside, putNear, putOnCell } from "../space/placement.ts";
import { setFeud } from "../space/senses.ts";
import { grantGrace } from "../time/grace.ts";
import { TICKS_PER_TURN } from "../time/schedule.ts";
import type { ScriptRun } from "../time/script-runs.ts";
import { functionTimerId } from "../time/timers.ts";
import type { World } from "../world.ts";
import type { Rename } from "./handles.ts";
import type { EntityRecord, WorldRecord } from "./record.ts";
import { restoreLevel } from "./restore-level.ts";
import { restoreScript } from "./script-runs.ts";
import { restoreStory } from "./story.ts";
import { restoreTraffic } from "./traffic.ts";
import { type Reviver, reviveValue } from "./values.ts";

export interface Restorer extends Reviver {
  readonly rename: Rename;
  renameMod(mod: string): string;
  /** The table at this place among those saved; it is filled later. With `mod`, only that mod can write to it. */
  table(place: number, mod?: string): object;
}

/** Fills an empty world from a record. Throws a `Mistake` when the record contradicts itself. */
export function restoreWorld(world: World, record: WorldRecord, restorer: Restorer): void {
  const { rename } = restorer;
  if (Math.floor(record.time / TICKS_PER_TURN) !== record.turn) throw new Mistake("its turn and its time disagree.");
  world.turn = record.turn;
  world.time = record.time;
  world.clock = { ...record.clock };
  world.serial = record.serial;
  for (const [name, state] of record.streams) world.streams.byName.set(name, Random.fromState(state));
  for (const [key, count] of record.failures) world.failures.set(key, count);
  const levels = record.levels.map((saved) => restoreLevel(world, saved, rename));
  for (const [index, level] of levels.entries()) {
    level.data = tablesOf(record.levels[index]?.data, restorer);
    world.levels.set(level.key, level);
  }

  const players = new Set(record.players.map(({ entity }) => entity));
  const entities = record.entities.map((saved) => ({
    saved,
    entity: makeEntity(world, saved, players.has(saved.id), restorer),
  }));
  for (const { id, members, data } of record.groups) {
    const group = new Group(id);
    group.data = tablesOf(data, restorer);
    world.groups.set(id, group);
    for (const member of members) joinGroup(world, entityOf(world, member), group);
  }
  for (const { entity, saved } of entities) linkEntity(world, entity, saved, restorer);
  // What is held comes first, as equipment changes its holder.
  for (const { entity } of entities) if (entity.holder !== undefined) refreshFields(world, entity);
  for (const { entity } of entities) if (entity.holder === undefined) refreshFields(world, entity);
  placeEntities(world, entities, levels);

  for (const [index, { entity: id, memory, story, ...player }] of record.players.entries()) {
    const entity = entityOf(world, id);
    entity.player = {
      ...player,
      ...restoreStory(story, restorer),
      index,
      entity,
      memory: restorer.table(memory),
      effects: [],
    };
    world.players.push(entity.player);
  }
  const ownerOf = (id: number | undefined): Entity | undefined => (id === undefined ? id : entityOf(world, id));
  const marks = levels.map((level, index) =>
    (record.levels[index]?.marks ?? []).map(({ id, cell, until, owner }) => {
      const mark = { id: rename("mark", id), cell, until, owner: ownerOf(owner) };
      level.marks.add(mark);
      return mark;
    }),
  );
  for (const { entity, saved } of entities) {
    const ofLevel = marks[saved.at?.level ?? -1];
    if (entity.windUp) entity.windUp.marks = (saved.windUp?.marks ?? []).flatMap((at) => ofLevel?.[at] ?? []);
  }
  for (const { id, run: place, due, turns = 1, repeats = false, failures = 0, owner, data } of record.timers) {
    const run = place === undefined ? undefined : restorer.hook(place);
    if (place !== undefined && run === undefined) continue;
    world.timers.add({
      id: run ? functionTimerId(restorer.renameMod(modOf(id))) : rename("timer", id),
      run,
      due,
      turns,
      repeats,
      failures,
      owner: ownerOf(owner),
      data: restorer.table(data),
    });
  }
  for (const [index, level] of levels.entries()) restoreTraffic(world, level, record.levels[index] ?? {});
  // Last, because placing an entity moves these two.
  for (const { entity, saved } of entities) [entity.readyAt, entity.noticedBy] = [saved.readyAt, saved.noticedBy ?? 0];
  world.schedule.rebuild(world);
}

function entityOf(world: World, id: number): Entity {
  const entity = world.entities.get(id);
  if (entity === undefined) throw new Mistake(`it refers to entity ${id}, which it does not hold.`);
  return entity;
}

function tablesOf(saved: readonly [string, number][] | undefined, restorer: Restorer): Map<string, object> | undefined {
  return saved && new Map(saved.map(([mod, place]) => [mod, restorer.table(place, mod)]));
}

function makeEntity(world: World, saved: EntityRecord, isPlayer: boolean, restorer: Restorer): Entity {
  const { content } = world;
  const { rename } = restorer;
  const source = { kind: saved.kind, id: rename(saved.kind, saved.definition) };
  const kind = content.kind(source.kind);
  // A placeholder could not play, so the game's own player stands in until the definition is back.
  const standIn = isPlayer ? content.get(MONSTER, world.game.fields.player) : undefined;
  const definition = (kind?.entity ? content.find(kind, source.id) : undefined) ?? standIn;
  const entity = new Entity(saved.id, source, definition, saved.born, plainFieldsOf(content, definition, source.id));
  if (world.entities.has(entity.id) || entity.id > world.serial.entity)
    throw new Mistake("its entities are misnumbered.");
  world.entities.set(entity.id, entity);
  if (entity.kind === "corpse") world.corpses.add(entity);

  setMaker(world, entity, saved.maker);
  entity.wounds = toInteger(saved.wounds ?? 0) ?? 0;
  entity.count = saved.count ?? 1;
  entity.dead = saved.dead ?? false;
  entity.asleep = saved.asleep ?? false;
  entity.equipped = saved.equipped ?? false;
  entity.planned = saved.planned ?? false;
  entity.was = saved.was && rename("monster", saved.was);
  entity.statuses =
    saved.statuses &&
    new Map(saved.statuses.map(([id, turns]) => [rename("status", id), toInteger(turns ?? Infinity) ?? Infinity]));
  if (entity.statuses !== undefined) world.afflicted.add(entity);
  entity.data = tablesOf(saved.data, restorer);
  entity.memories =
    saved.memories && new Map(saved.memories.map(([key, place]) => [entryKey(key, restorer), restorer.table(place)]));
  return entity;
}

function entryKey(saved: string, { rename }: Restorer): string {
  return saved.replace(/^\S+/, (id) => rename("behaviour", id));
}

/** The parts of an entity that can refer to others. */
function linkEntity(world: World, entity: Entity, saved: EntityRecord, restorer: Restorer): void {
  for (const id of saved.contents ?? []) putInside(world, entityOf(world, id), entity);
  for (const id of saved.feuds ?? []) setFeud(entity, entityOf(world, id), true);
  for (const script of saved.scripts ?? []) {
    const run = restoreScript(script, restorer);
    if (run !== undefined) (entity.scripts ??= new Map<string, ScriptRun>()).set(entryKey(script[0], restorer), run);
  }
  if (saved.windUp !== undefined) {
    const params = reviveValue(saved.windUp.params, restorer);
    world.windingUp.add(entity);
    entity.windUp = {
      turns: saved.windUp.turns ?? 0,
      action: restorer.rename("action", saved.windUp.action),
      params: isPlainObject(params) ? params : {},
      marks: [],
      script: saved.windUp.script && entryKey(saved.windUp.script, restorer),
      graces: (saved.windUp.graces ?? []).map(({ target, moves, since }) =>
        grantGrace(entityOf(world, target), moves, since),
      ),
    };
  }
  const schemas = (entity.definition && world.content.kind(entity.kind)?.fields) ?? {};
  for (const [field, record] of saved.overrides ?? []) {
    const value = reviveValue(record, restorer);
    try {
      const schema = own(schemas, field);
      if (schema === undefined) throw new Mistake(field);
      // An entity's own number may be a fraction or out of range; see `ownValueFor`.
      const isNumber = isNumberField(schema) && isFiniteNumber(value);
      const checked = isNumber ? value : world.content.check(schema, value, modOf(entity.source.id), field);
      override(world, entity, field, value === undefined && schema.optional ? value : checked);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      (entity.dormantOverrides ??= new Map<string, unknown>()).set(field, value);
    }
  }
}

/** A monster whose mod has come back may find its cell taken; it steps aside once the others are in place. */
function placeEntities(
  world: World,
  entities: readonly { entity: Entity; saved: EntityRecord }[],
  levels: readonly Level[],
): void {
  const displaced: (() => void)[] = [];
  for (const { entity, saved } of entities) {
    const { at } = saved;
    if (at === undefined) continue;
    const level = levels[at.level];
    if (!level?.contains(at)) throw new Mistake(`entity ${entity.id} is on no cell of any level.`);
    if (entity.blocks && level.blockers[level.cellOf(at)]) displaced.push(() => putNear(world, entity, level, at));
    else putOnCell(world, entity, level, at);
  }
  for (const stepAside of displaced) stepAside();
}
