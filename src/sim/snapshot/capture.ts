import { modOf } from "../../protocol/ids.ts";
import type { LevelAddress } from "../../protocol/plan.ts";
import type { Entity } from "../entity.ts";
import { factsOf, type Level } from "../level.ts";
import type { Mark } from "../marks.ts";
import type { ClockState } from "../time/clock-state.ts";
import type { World } from "../world.ts";
import type { EntityRecord, LevelRecord, WorldRecord } from "./record.ts";
import { captureScript } from "./script-runs.ts";
import { captureStory } from "./story.ts";
import { captureTraffic } from "./traffic.ts";
import { recordValue, type ValueSaver } from "./values.ts";

/** Equal worlds give equal records, key for key, so the bytes of a record can serve as the world's hash. */
export function captureWorld(world: World, tables: ValueSaver): WorldRecord {
  const levels = [...world.levels.values()];
  const places = new Map(levels.map((level, index) => [level, index]));
  const markPlaces = new Map(
    levels.flatMap(({ marks }) => Array.from(marks.all, (mark, index) => [mark, index] as const)),
  );
  return {
    seed: world.seed,
    ...(Object.keys(world.choices).length > 0 && { choices: Object.entries(world.choices) }),
    ...(world.keepsSides && { keepsSides: true }),
    turn: world.turn,
    time: world.time,
    clock: captureClock(world.clock),
    serial: { entity: world.serial.entity, group: world.serial.group, message: world.serial.message },
    streams: [...world.streams.byName].map(([name, stream]) => {
      const [a = 0, b = 0, c = 0, d = 0] = stream.state();
      return [name, [a, b, c, d]];
    }),
    failures: [...world.failures],
    levels: levels.map((level) => captureLevel(level, tables)),
    entities: [...world.entities.values()].map((entity) => captureEntity(world, entity, places, markPlaces, tables)),
    players: world.players.map(({ entity, seat, outcome, ready, turns, memory, log }, index) => ({
      entity: entity.id,
      seat,
      outcome,
      ready,
      turns,
      memory: tables.add(memory, world.game.origin.mod, "the bot's memory"),
      log: log.map(({ serial, turn, text, colour }) => ({ serial, turn, text, colour })),
      story: captureStory(world.players[index]!, tables),
    })),
    groups: [...world.groups.values()].map(({ id, members, data }) => ({
      id,
      members: Array.from(members, (member) => member.id),
      data: filled(data, ([mod, table]) => [mod, tables.add(table, mod, `group#${id}.data`)]),
    })),
    timers: [...world.timers].map(({ id, run, due, turns, repeats, failures, owner, data }) => ({
      id,
      run: run && tables.add(run.fn, modOf(id), "a timer"),
      due,
      turns,
      repeats: repeats || undefined,
      failures: failures || undefined,
      owner: owner?.id,
      data: tables.add(data, modOf(id), `the data of timer "${id}"`),
    })),
  };
}

function captureClock({ chosen, interval, pace, told, backlog }: ClockState): ClockState {
  return { chosen, interval, pace, told: told && { last: told.last, latest: told.latest }, backlog };
}

function captureEntity(
  world: World,
  entity: Entity,
  places: ReadonlyMap<Level, number>,
  markPlaces: ReadonlyMap<Mark, number>,
  tables: ValueSaver,
): EntityRecord {
  const { id, source, level, windUp } = entity;
  const name = `${source.id}#${id}`;
  const value = (of: unknown, mod: string, path: string): unknown =>
    recordValue(world, of, (kept) => tables.add(kept, mod, `${name}.${path}`));
  const warning = windUp?.marks.filter((mark) => level?.marks.all.has(mark));
  const owed = windUp?.graces.filter(({ target, moves }) => target.valid && moves > 0);
  const overrides = [...(entity.overrides ?? []), ...(entity.dormantOverrides ?? [])];
  return {
    id,
    kind: source.kind,
    definition: source.id,
    born: entity.born,
    readyAt: entity.readyAt,
    at: level && { level: places.get(level) ?? 0, x: entity.x, y: entity.y },
    contents: filled(entity.contents, (inner) => inner.id),
    wounds: entity.wounds || undefined,
    count: entity.count === 1 ? undefined : entity.count,
    dead: entity.dead || undefined,
    asleep: entity.asleep || undefined,
    equipped: entity.equipped || undefined,
    planned: entity.planned || undefined,
    noticedBy: entity.noticedBy || undefined,
    was: entity.was,
    maker: entity.maker,
    windUp: windUp && {
      action: windUp.action,
      params: value(windUp.params, modOf(windUp.action), "winding_up"),
      marks: filled(warning, (mark) => markPlaces.get(mark) ?? 0),
      script: windUp.script,
      turns: windUp.turns || undefined,
      graces: filled(owed, ({ target, moves, since }) => ({ target: target.id, moves, since })),
    },
    overrides: filled(overrides, ([field, override]) => [field, value(override, modOf(source.id), field)]),
    statuses: filled(entity.statuses, ([status, turns]) => [status, turns === Infinity ? null : turns]),
    feuds: filled(entity.feuds, (rival) => rival.id)?.sort((a, b) => a - b),
    data: filled(entity.data, ([mod, table]) => [mod, tables.add(table, mod, `${name}.data`)]),
    memories: filled(entity.memories, ([key, table]) => [
      key,
      tables.add(table, modOf(key), `${name}'s memory for "${key}"`),
    ]),
    scripts: filled(entity.scripts, ([key, run]) => captureScript(key, run, name, tables)),
  };
}

function captureLevel(level: Level, tables: ValueSaver): LevelRecord {
  const { facts } = level;
  return {
    ...factsOf(facts, captureAddress(facts.address), facts.fingerprint),
    palette: level.palette.map(({ id, flags }) => [id, flags]),
    terrain: bytesOf(level.terrain),
    known: [...level.known].map(([player, cells]) => [player, bytesOf(cells)]),
    layers: [...level.layers].map(([id, amounts]) => [id, bytesOf(amounts)]),
    locks: [...level.locks],
    secrets: [...level.secrets],
    ...(level.oneWays.size > 0 && { oneWays: [...level.oneWays] }),
    marks: Array.from(level.marks.all, ({ id, cell, until, owner }) => ({ id, cell, until, owner: owner?.id })),
    ...captureTraffic(level),
    exits: level.exits.map(({ x, y, role, to }) => ({ x, y, role, to: captureAddress(to) })),
    anchors: filled(level.anchors, ({ x, y, name, order, vault }) => ({ x, y, name, order, vault })),
    data: filled(level.data, ([mod, table]) => [mod, tables.add(table, mod, `the data of level "${facts.name}"`)]),
  };
}

function captureAddress({ kind, id, depth }: LevelAddress): LevelAddress {
  return { kind, id, depth };
}

function bytesOf(array: Uint16Array | Float32Array): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** Undefined in place of an empty list. */
function filled<Item, Saved>(items: Iterable<Item> | undefined, save: (item: Item) => Saved): Saved[] | undefined {
  const saved = items === undefined ? [] : Array.from(items, (item) => save(item));
  return saved.length === 0 ? undefined : saved;
}
