import { expect, test } from "vitest";
import { canFork } from "../../editor/views/maps/recipe/fork.ts";

const LAYOUT = 'define.layout("pit", { generate = function() end })';

test.each([
  [true, LAYOUT],
  [true, `local shapes = require("layouts:shapes")\n${LAYOUT}`],
  [true, `-- Unlike define.layout("cave"), it needs no require("shapes").\n${LAYOUT}`],
  [false, `-- ${LAYOUT}`],
  [false, `${LAYOUT}\ndefine.terrain("mud", {})`],
  [false, `local shapes = require "shapes"\n${LAYOUT}`],
  [false, `local shapes = require(name)\n${LAYOUT}`],
  [false, 'define.layout("pit_" .. size, {})'],
])("canFork is %s for %j", (expected, lua) => {
  expect(canFork(lua)).toBe(expected);
});
