import { expect, test } from "vitest";
import { writeDefinition, writeFields } from "../../editor/views/workshop/sounds/sound-writing.ts";
import { Trials } from "../../editor/views/workshop/sounds/trials.ts";
import { PRESETS, stopsOf, varied } from "../../editor/views/workshop/sounds/variations.ts";
import { Vocabulary } from "../../src/formats/editing/vocabulary.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { SOUND } from "../../src/sim/kinds/sound.ts";
import { load, mod, needs, tiny } from "../support/mods.ts";
import { withFiles } from "../support/sounds.ts";

const OTHER = mod("other", 'define.sound("ping", { frequency = 200, echo = 0.1 })');
const draftOf = (init: string) => mod("m", init, needs("other"));

function saved(init: string, id: string, values: object) {
  const draft = draftOf(init);
  const { simulation } = load(tiny(OTHER, draft));
  const words = new Vocabulary("m", (kind) => simulation.definitions(kind));
  const subject = {
    definition: words.find("sound", id),
    trail: simulation.trail("sound", id),
    words,
    files: draft.files,
  };
  const written = writeFields(draft.files, subject, SOUND.fields, values);
  expect(load(tiny(OTHER, withFiles(draft, Object.fromEntries(written)))).fields("sound", id)).toMatchObject(values);
  return decodeText(written.get("init.lua"));
}

test("saving rewrites the draft's own numbers in place, and keeps its comments", () => {
  expect(saved('define.sound("a", {\n  frequency = 100, -- Low.\n})\n', "m:a", { frequency: 110, slide: -3 })).toBe(
    'define.sound("a", {\n  frequency = 110, -- Low.\n  slide = -3,\n})\n',
  );
});

test("saving another mod's sound writes one patch", () => {
  expect(saved("", "other:ping", { wave: "saw", echo: 0 })).toBe(
    'patch.sound("other:ping", {\n  wave = "saw",\n  echo = 0,\n})\n',
  );
});

test("a number that code works out is not overwritten", () => {
  expect(() => saved('define.sound("a", { frequency = 2 * 110 })', "m:a", { frequency: 110 })).toThrow(
    "Code works out",
  );
});

test.each(Object.entries(PRESETS))("the preset %s loads however often it is varied", (_, preset) => {
  const defined = (values: object) => {
    const files = writeDefinition(draftOf("").files, "a", SOUND.fields, values);
    const { problems, fields } = load(tiny(OTHER, withFiles(draftOf(""), Object.fromEntries(files))));
    expect(problems).toEqual([]);
    return fields("sound", "m:a");
  };
  const first = defined(preset);
  for (const luck of [0, 0.999]) {
    let fields = first;
    for (let times = 0; times < 50; times++) fields = { ...fields, ...varied(fields, SOUND.fields, () => luck) };
    expect(defined(fields)).toEqual(fields);
    expect(fields.frequency).not.toBe(first.frequency);
    expect([fields.wave, fields.echo > 0, fields.noise > 0]).toEqual([first.wave, first.echo > 0, first.noise > 0]);
  }
});

test("each slider spans its field's range, and stops at its default", () => {
  for (const [name, schema] of Object.entries(SOUND.fields).filter(([, each]) => "max" in each)) {
    const stops = stopsOf(name, schema);
    expect([stops[0], stops.at(-1), stops.includes(schema.default)], name).toEqual([schema.min, schema.max, true]);
  }
});

test("a drag is one step back, and neither Discard nor a later edit of the code loses a trial", () => {
  const [trials, entry] = [new Trials(), { key: "m:a", fields: { slide: 0, echo: 0 } }];
  trials.change(entry, { echo: 0.1 });
  trials.change(entry, { slide: 1 });
  trials.change(entry, { slide: 2 }, true);
  trials.discard(entry);
  expect(trials.isChanged(entry)).toBe(false);
  trials.goBack(entry);
  expect(trials.fields(entry)).toEqual({ slide: 2, echo: 0.1 });
  trials.goBack(entry);
  expect(trials.fields({ ...entry, fields: { slide: 9, echo: 0 } })).toEqual({ slide: 9, echo: 0.1 });
});
