import { expect, test } from "vitest";
import { fieldState } from "../../src/formats/editing/field-site.ts";
import { Vocabulary } from "../../src/formats/editing/vocabulary.ts";
import { writeField } from "../../src/formats/editing/write-field.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { base, load, mod, needs } from "../support/mods.ts";

const LUA = `define.item("ledger", { name = "ledger", glyph = "?" })
define.dialogue("fence", { nodes = {
  start = { text = "Well?", choices = { { text = "Here.", when = { has = { "key", "ledger" } }, effect = { take = "ledger" }, next = "paid" } } },
  paid = { text = "Good.", effect = { give = { gold = 5 } } } } })
`;

test("an edit to one node leaves the ids in the others as they were written", () => {
  const draft = mod("m", LUA, needs("base"));
  const { simulation } = load(base(draft));
  const words = new Vocabulary("m", (kind) => simulation.definitions(kind));
  const schema = simulation.declarations().kinds.find(({ name }) => name === "dialogue")!.fields["nodes"]!;
  const definition = words.find("dialogue", "m:fence")!;
  const subject = { definition, trail: simulation.trail("dialogue", "m:fence"), files: draft.files, words };
  const { site, below } = fieldState(subject, "nodes", schema);
  const wanted = JSON.parse(JSON.stringify(definition.fields["nodes"]).replace("Good.", "Fine."));
  const changes = writeField(draft.files, subject, site, { field: "nodes", schema, wanted, below });
  expect(decodeText(changes.get("init.lua")!)).toBe(LUA.replace("Good.", "Fine."));
});
