import { beforeAll, expect, test, vi } from "vitest";
import { GAME_EVENT } from "../../src/api/play/events.ts";
import { CLASSES, FUNCTIONS, KINDS, VALUES } from "../../src/api/surface.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { ENGINE_EVENTS } from "../../src/sim/kinds/events.ts";
import { lines, load } from "../support/mods.ts";
import { ALMANAC } from "./fixtures.ts";

const MODS = { mods: [ALMANAC] };

/** Every declaration is watched, so only what the mod really runs counts as used. */
const members = [
  ...FUNCTIONS.map((fn) => ({ name: fn.name, spy: vi.spyOn(fn, "run") })),
  ...CLASSES.flatMap(({ name: owner, methods, properties }) => [
    ...Object.entries(methods).map(([name, method]) => ({ name: `${owner}:${name}`, spy: vi.spyOn(method, "run") })),
    ...Object.entries(properties).flatMap(([name, property]) => [
      { name: `${owner}.${name}`, spy: vi.spyOn(property, "get") },
      ...(property.set ? [{ name: `${owner}.${name} =`, spy: vi.spyOn(property, "set") }] : []),
    ]),
  ]),
];
const eventNames = vi.spyOn(GAME_EVENT.properties["event_name"], "get");
const eventFields = vi.spyOn(GAME_EVENT.fields!, "get");

let run: ReturnType<typeof runModTests>;
beforeAll(() => void (run = runModTests(MODS, ["almanac"])));

test("the mod of the whole API loads with no problem, and its tests pass", () => {
  expect(lines([...run.report.problems, ...run.results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  expect(run.results.length).toBeGreaterThanOrEqual(19);
});

test("it calls every function and method, reads every property, and sets every writable one", () => {
  expect(members.filter(({ spy }) => spy.mock.calls.length === 0).map(({ name }) => name)).toEqual([]);
  const text = [...ALMANAC.files.values()].map(decodeText).join("\n");
  expect(VALUES.filter(({ name }) => !text.includes(`${name}.`))).toEqual([]);
});

test("it hears every event, and reads each of its fields", () => {
  const read = new Set([
    ...eventNames.mock.calls.map(([event]) => event.type.name),
    ...eventFields.mock.calls.map(([event, field]) => `${event.type.name}.${field}`),
  ]);
  const all = ENGINE_EVENTS.flatMap(({ name, fields }) => [
    name,
    ...Object.keys(fields).map((key) => `${name}.${key}`),
  ]);
  expect(all.filter((name) => !read.has(name))).toEqual([]);
});

test("it defines something of every kind, and sets every field", () => {
  const { simulation } = load(MODS);
  expect(KINDS.map(({ name }) => name).filter((kind) => simulation.definitions(kind).length === 0)).toEqual([]);
  // A field that several kinds share, such as `tags`, is declared once and counts once.
  const fields = KINDS.flatMap(({ name: kind, fields: schemas }) =>
    Object.entries(schemas).map(([name, schema]) => {
      return {
        name: `${kind}.${name}`,
        schema,
        isSet: simulation.definitions(kind).some(({ setBy }) => name in setBy),
      };
    }),
  );
  const set = new Set(fields.filter(({ isSet }) => isSet).map(({ schema }) => schema));
  expect(fields.filter(({ schema }) => !set.has(schema)).map(({ name }) => name)).toEqual([]);
});
