import { expect, test } from "vitest";
import { MOD_TEMPLATES, newModFiles } from "../../editor/project/mod-templates.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { bundled, lines } from "../support/mods.ts";

test.each(MOD_TEMPLATES)("the $label template loads cleanly, and its tests pass", ({ name, needs }) => {
  const own = { name: "fresh", files: newModFiles("fresh", "Fresh", name) };
  const { report, results } = runModTests({ mods: [...bundled(...new Set(["layouts", needs])), own] }, ["fresh"]);
  expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
  expect(results.length).toBeGreaterThan(0);
});
