import type { Command } from "commander";
import { misplacedFiles } from "../../formats/mod/misplaced-files.ts";
import { idOf } from "../../formats/mod/mod-source.ts";
import { runModTests } from "../../lab/mod-tests.ts";
import { findMods, toModSet } from "../mods/lookup.ts";
import { MOD_HELP, modOption, type ModOptions, setOption } from "../options.ts";
import type { Output } from "../output.ts";

export function addTest(program: Command, output: Output): void {
  program
    .command("test")
    .description("run the tests/*.lua of mods")
    .argument("<mod...>", MOD_HELP)
    .addOption(modOption("load this mod too, without its tests"))
    .addOption(setOption())
    .action((names: string[], options: ModOptions) => test(names, options, output));
}

function test(names: readonly string[], options: ModOptions, output: Output): void {
  output.fields({ passed: 0, failed: 0, tests: [] });
  const tested = findMods(names, output);
  const mods = toModSet([...tested, ...findMods(options.mod ?? [], output)], options.set);
  const { report, results } = runModTests(mods, [...new Set(tested.map(idOf))]);
  output.report(report);
  // Tests in the wrong place would pass in silence.
  output.report({ problems: tested.flatMap(misplacedFiles) });
  for (const { mod, name, problem } of results) {
    output.line(`${problem ? "FAIL" : "ok  "}  ${mod}: ${name}`);
    if (problem) output.report({ problems: [problem] });
  }
  const tests = results.map(({ mod, file, line, name, problem }) => ({ mod, file, line, name, passed: !problem }));
  const passed = tests.filter((each) => each.passed).length;
  const failed = tests.length - passed;
  if (tests.length === 0 && !output.hasErrors) {
    output.note('There are no tests. Add test("name", function() ... end) to a file such as tests/rules.lua.');
  }
  output.fields({ passed, failed, tests });
  output.line(`${passed} passed, ${failed} failed`);
}
