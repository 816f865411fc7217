import { snakeCase } from "../../src/formats/mod/id.ts";
import { SAVE_EXTENSION } from "../../src/formats/save/container.ts";
import { type SaveFile, summaryOf, writeSaveFile } from "../../src/formats/save/save-file.ts";
import type { Command } from "../../src/protocol/command.ts";
import { Mistake } from "../../src/protocol/problem.ts";
import { SimulationClient } from "../../worker/client.ts";
import { commandsAfter } from "../storage/save-journal.ts";
import { readSave } from "../storage/saves.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.tsx";
import type { RunningGame } from "./running-game.ts";
import type { Database } from "../storage/database.ts";

export function downloadSave(save: SaveFile, name = save.summary.title): void {
  try {
    download(`${snakeCase(name) || "game"}-turn-${save.summary.turn}${SAVE_EXTENSION}`, writeSaveFile(save));
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    notify({ tone: "error", text: `Nothing was exported: ${error.message}` });
  }
}

export async function downloadGame(game: RunningGame): Promise<void> {
  const save = await game.capture();
  if (save) downloadSave(save);
}

/** Downloads a stored save. Gives the reason if it cannot. */
export async function downloadStored(database: Database, id: string): Promise<string | undefined> {
  const latest = await readLatestSave(database, id);
  if ("error" in latest) return latest.error;
  downloadSave(latest.save, latest.name);
  return undefined;
}

/** A stored save with the moves that followed its snapshot. */
export async function readLatestSave(
  database: Database,
  id: string,
): Promise<{ readonly save: SaveFile; readonly name: string | undefined } | { readonly error: string }> {
  const stored = await readSave(database, id);
  if (!stored.ok) return { error: stored.message };
  if (stored.value.state !== "sound") return { error: "That save cannot be read. Open it to see what can be done." };
  const { save, stamp, name } = stored.value;
  const commands = commandsAfter(stamp);
  const latest = commands.length > 0 ? await playedOn(save, commands).catch(() => undefined) : save;
  if (!latest) return { error: "That game's last moves could not be replayed. Open it, and export it from there." };
  return { save: latest, name };
}

async function playedOn(save: SaveFile, commands: readonly Command[]): Promise<SaveFile | undefined> {
  const client = new SimulationClient(() => undefined);
  try {
    const { frame } = await client.open([{ mods: save, from: { snapshot: save.snapshot }, steps: commands }]);
    const { bytes } = await client.snapshot();
    return frame && { ...save, summary: summaryOf({ ...save.summary, ...frame }), snapshot: bytes };
  } finally {
    client.close();
  }
}
