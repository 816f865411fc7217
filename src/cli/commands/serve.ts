import { type Command, Option } from "commander";
import { statSync } from "node:fs";
import { idOf } from "../../formats/mod/mod-source.ts";
import { appFolder, appFile } from "../installation.ts";
import { findMods } from "../mods/lookup.ts";
import { wholeNumber } from "../options.ts";
import type { Output } from "../output.ts";
import { createAppServer, listen, LOOPBACK } from "../server/app-server.ts";
import { FolderWatcher } from "../server/folder-watcher.ts";
import { UsageError } from "../usage-error.ts";

const USUAL_PORT = 4718;
const HIGHEST_PORT = 65_535;
const SPARE_PORTS = 50;

export function addServe(program: Command, output: Output): void {
  program
    .command("serve")
    .description("serve the app on this machine, and reload mods there as their files change")
    .argument("[folder...]", "a mod's folder, to watch")
    .addOption(
      new Option("--port <port>", "listen here, or on the next free port; 0 takes any")
        .argParser(wholeNumber(0, HIGHEST_PORT))
        .env("TALLOW_PORT")
        .default(USUAL_PORT),
    )
    .action((folders: string[], { port }: { port: number }) => serve(folders, port, output));
}

async function serve(folders: readonly string[], wanted: number, output: Output): Promise<void> {
  appFile("index.html");
  const stray = folders.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  if (stray !== undefined) throw new UsageError(`there is no folder "${stray}". Only a folder can be watched.`);
  const ids = findMods(folders, output).map(idOf);
  if (output.hasErrors) return;

  const watcher = folders.length > 0 ? new FolderWatcher() : undefined;
  let port: number;
  try {
    for (const folder of folders) await watcher?.add(folder);
    port = await listen(createAppServer(appFolder, watcher), wanted, Math.min(wanted + SPARE_PORTS, HIGHEST_PORT));
  } catch (error) {
    await watcher?.close();
    throw error;
  }
  watcher?.listen(({ problems }) => output.note(problems.join("\n") || "Files changed, and were sent to the app."));
  if (wanted !== 0 && port !== wanted) {
    output.note(`Port ${wanted} is in use. A browser keeps drafts and saves apart for each port.`);
  }
  const url = `http://${LOOPBACK}:${port}/`;
  output.fields({ url, watching: ids });
  output.line(`Tallow is running at ${url} (Ctrl-C stops it)`);
  if (watcher) output.line(`Watching ${ids.join(", ")}.`);
}
