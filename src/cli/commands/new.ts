import type { Command } from "commander";
import { join } from "node:path";
import { addOnManifest } from "../../formats/mod/manifest.ts";
import { MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import { readManifest } from "../../formats/mod/mod-source.ts";
import { encodeText } from "../../formats/text/text.ts";
import { DEFAULT_GAME } from "../../launch/game.ts";
import { Mistake } from "../../protocol/problem.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { createFile, isTaken } from "../files.ts";
import { idForFolder } from "../mods/ids.ts";
import { bundledMods, toModSet } from "../mods/lookup.ts";
import type { Output } from "../output.ts";
import { STUB_FOLDER, writeStubs } from "../scaffold/stub-files.ts";
import init from "../scaffold/template/init.lua?raw";
import tests from "../scaffold/template/tests/sentry.lua?raw";

export function addNew(program: Command, output: Output): void {
  program
    .command("new")
    .description("start a mod, with a monster, a behaviour, a test and types for your editor")
    .argument("<dir>", "the folder to put it in; no file is ever replaced")
    .option("--id <id>", "the mod's id (default: from the name of the folder)")
    .action((folder: string, { id }: { id?: string }) => create(folder, idForFolder(folder, id), output));
}

function create(folder: string, id: string, output: Output): void {
  const game = bundledMods()
    .map(readManifest)
    .find((each) => each.id === DEFAULT_GAME)?.manifest;
  if (game === undefined) throw new Mistake(`the bundled mod "${DEFAULT_GAME}" is missing. Install Tallow again.`);
  const title = id.charAt(0).toUpperCase() + id.slice(1).replace(/[_-]+/g, " ");
  const files = new Map([
    [MANIFEST_PATH, addOnManifest(id, game, { title })],
    ["init.lua", init],
    ["tests/sentry.lua", tests],
  ]);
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
  output.line(`Made the mod "${id}". Edit ${join(folder, "init.lua")}, then try:`);
  for (const command of ["test", "run --mod", "pack"]) output.line(`  tallow ${command} ${argument}`);
}
