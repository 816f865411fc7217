import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { snakeCase } from "../../src/formats/mod/id.ts";
import { writeRecordFile } from "../../src/formats/record/record-file.ts";
import { RECORD_EXTENSION } from "../../src/formats/save/container.ts";
import { countSteps, reportedParts } from "../../src/protocol/record.ts";
import { counted } from "../ui/counted.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.tsx";
import type { RunningGame } from "./running-game.ts";

/** Downloads the end of a game's record, for a bug report. It works even once the simulation has been given up. */
export async function downloadReport(game: RunningGame): Promise<void> {
  const save = await game.capture();
  const record = reportedParts(save?.record ?? game.record);
  const { title, turn } = game.frame.peek();
  const name = `${snakeCase(title) || "game"}-turn-${turn}${RECORD_EXTENSION}`;
  download(name, writeRecordFile({ record, hash: save && contentHash(save.snapshot) }));
  const commands = counted(countSteps(record), "command");
  notify({ text: `${name} has this game's mods and its last ${commands}. Send it to the mod's author.` });
}
