import { expect, test } from "vitest";
import { completionsAt } from "../../editor/code/language/completion.ts";
import { mod, needs } from "../support/mods.ts";
import { at } from "./declarations.ts";
import { knowing } from "./real.ts";

const INIT = `define.dialogue("talk", { nodes = { start = {}, more = {} } })
  define.quest("q", { title = "Q", stages = { { id = "one", text = "" }, { id = "two", text = "" } } })`;
const known = knowing(mod("m", INIT, needs("base")))("init.lua");
const offered = async (marked: string) => (await completionsAt(known, ...at(marked))).items.map(({ label }) => label);

test.each([
  ['define.dialogue("talk", { nodes = { start = { choices = { { next = "¦', ["start", "more"]],
  ['define.dialogue("talk", { start = { { when = f, next = "more" }, "¦', ["start", "more"]],
  ['patch.dialogue("m:talk", { choices = { add = { { from = "¦', ["start", "more"]],
  ['world.player:start_dialogue("talk", nil, "¦', ["start", "more"]],
  ['quests.advance("q", "¦', ["one", "two"]],
  ['define.dialogue("talk", { nodes = { start = { text = "¦', []],
])("%s offers %j", async (marked, names) => expect(await offered(marked)).toEqual(names));

test.each([
  ['define.dialogue("talk", { nodes = { a = { effect = { stage = "¦', "two"],
  ['define.dialogue("talk", { nodes = { a = { effect = { quest = "¦', "base:last_light"],
  ['define.dialogue("talk", { nodes = { a = { choices = { { ¦', "unless"],
  ['define.dialogue("talk", { script = function(player) player:¦', "give"],
  ['define.monster("x", { dialogue = "¦', "m:talk"],
  ['on("bump", function(event) event.¦', "other"],
  ["world.player.location:¦", "anchors"],
])("%s offers %s", async (marked, name) => expect(await offered(marked)).toContain(name));
