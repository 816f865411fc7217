import type { Command } from "commander";
import { join } from "node:path";
import { addOnManifest } from "../../formats/mod/manifest.ts";
import { MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import { readManifest } from "../../formats/mod/mod-source.ts";
import { encodeText } from "../../formats/text/text.ts";
import { DEFAULT_GAME } from "../../launch/game.ts";
import { Mistake } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { GAME_TEMPLATE, MOD_TEMPLATES } from "../../templates/list.ts";
import { dependencyOf, modTexts } from "../../templates/new-mod.ts";
import { monsterPath } from "../../templates/new-monster.ts";
import { createFile, isTaken } from "../files.ts";
import { idForFolder } from "../mods/ids.ts";
import { bundledMods, toModSet } from "../mods/lookup.ts";
import type { Output } from "../output.ts";
import { STUB_FOLDER, writeStubs } from "../scaffold/stub-files.ts";
import { UsageError } from "../usage-error.ts";

const USUAL_TEMPLATE = "sentry";

interface NewOptions {
  readonly id?: string;
  readonly game?: boolean;
  readonly template?: string;
}

export function addNew(program: Command, output: Output): void {
  const width = Math.max(...MOD_TEMPLATES.map(({ name }) => name.length));
  const templates = MOD_TEMPLATES.map(({ name, about }) => `  ${name.padEnd(width)}  ${about}`);
  program
    .command("new")
    .description("start a mod or a game, with tests and types for your editor")
    .argument("<dir>", "the folder to put it in; no file is ever replaced")
    .option("--game", `start a whole game, which does not depend on ${DEFAULT_GAME}`)
    .option("--template <name>", `what to start from (default: ${USUAL_TEMPLATE})`)
    .option("--id <id>", "the mod's id (default: from the name of the folder)")
    .addHelpText("after", `\nTemplates:\n${templates.join("\n")}`)
    .action((folder: string, options: NewOptions) =>
      create(folder, idForFolder(folder, options.id), templateIn(options), output),
    );
}

function templateIn({ game, template = game ? GAME_TEMPLATE : USUAL_TEMPLATE }: NewOptions): string {
  const names = MOD_TEMPLATES.map(({ name }) => name);
  if (!names.includes(template)) {
    const hint = didYouMean(template, names) || ` There are ${names.join(", ")}.`;
    throw new UsageError(`there is no template "${template}".${hint}`);
  }
  if (game && template !== GAME_TEMPLATE)
    throw new UsageError(`--game and --template ${template} start different things. Give one of them.`);
  return template;
}

function create(folder: string, id: string, template: string, output: Output): void {
  const needed = dependencyOf(template);
  const dependency = bundledMods()
    .map(readManifest)
    .find((each) => each.id === needed)?.manifest;
  if (dependency === undefined) throw new Mistake(`the bundled mod "${needed}" is missing. Install Tallow again.`);
  const title = id.charAt(0).toUpperCase() + id.slice(1).replace(/[_-]+/g, " ");
  const files = new Map([[MANIFEST_PATH, addOnManifest(id, dependency, { title })], ...modTexts(template, id, title)]);
  const taken = [...files.keys(), STUB_FOLDER].map((path) => join(folder, path)).find(isTaken);
  if (taken !== undefined)
    throw new Mistake(`"${taken}" is there already, so nothing was written. Choose another folder.`);

  const mod = { name: id, files: new Map([...files].map(([path, text]) => [path, encodeText(text)])) };
  const mods = toModSet([mod]);
  const simulation = createSimulation();
  output.report(simulation.check(mods));
  for (const [path, text] of files) createFile(join(folder, path), text);
  const dependencies = mods.mods.filter((other) => other !== mod);
  writeStubs(folder, simulation.declarations(), dependencies);

  output.fields({ id, folder });
  const argument = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  const isGame = template === GAME_TEMPLATE;
  const first = files.has(monsterPath(template)) ? monsterPath(template) : "init.lua";
  output.line(`Made the ${isGame ? "game" : "mod"} "${id}". Edit ${join(folder, first)}, then try:`);
  const commands = isGame ? ["play --mod", "serve", "test", "export"] : ["test", "run --mod", "pack"];
  for (const command of commands) output.line(`  tallow ${command} ${argument}`);
}
