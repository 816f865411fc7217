import type { Command } from "commander";
import { DEFAULT_GAME } from "../../launch/game.ts";
import type { DefinitionView } from "../../protocol/mods.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { findMods, toModSet } from "../mods/lookup.ts";
import { modOption, type ModOptions, setOption } from "../options.ts";
import type { Output } from "../output.ts";
import { UsageError } from "../usage-error.ts";

export function addList(program: Command, output: Output): void {
  program
    .command("list")
    .description("list resolved definitions; --json gives all their fields")
    .argument("<kind>", "as in define.KIND, such as monster")
    .addOption(modOption(`load this mod in place of ${DEFAULT_GAME}`))
    .addOption(setOption())
    .action((kind: string, options: ModOptions) => list(kind, options, output));
}

function list(kind: string, options: ModOptions, output: Output): void {
  output.fields({ definitions: [] });
  const simulation = createSimulation();
  output.report(simulation.check(toModSet(findMods(options.mod ?? [DEFAULT_GAME], output), options.set)));
  const kinds = simulation.declarations().kinds.map(({ name }) => name);
  if (!kinds.includes(kind)) {
    // The kind may belong to a mod that failed.
    if (output.hasErrors) return;
    const hint = didYouMean(kind, kinds) || ` The kinds are: ${kinds.sort().join(", ")}.`;
    throw new UsageError(`there is no kind "${kind}".${hint}`);
  }
  const definitions = simulation.definitions(kind);
  output.fields({ definitions: definitions.map(({ id, fields }) => Object.assign({ id }, fields, { id })) });
  output.table(definitions.map((definition) => [definition.id, label(definition), output.place(definition.origin)]));
  if (definitions.length === 0) output.note(`These mods define no ${kind}.`);
}

function label({ fields }: DefinitionView): string {
  return [fields.name, fields.title].find((value) => typeof value === "string") ?? "";
}
