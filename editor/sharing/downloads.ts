import { writeZip } from "../../src/formats/pack/archive.ts";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { PLAYER_PAGE, writeGamePage } from "../../src/formats/share/game-page.ts";
import { leftOutSummary } from "../../src/formats/mod/left-out.ts";
import { idOf, readManifest } from "../../src/formats/mod/mod-source.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import { hasErrors, Mistake, type Problem, problemAt } from "../../src/protocol/problem.ts";
import { SimulationClient } from "../../worker/client.ts";
import type { Library } from "../project/library.ts";
import { loadAsGame, modSetFor } from "../project/mod-sets.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.tsx";
import { messageOf } from "../ui/error-message.ts";

/** The zip is named after the first mod. A notice says which files were left out, or why there is no zip. */
export function downloadZip(mods: readonly ModSource[]): void {
  const [first] = mods;
  const name = first ? [idOf(first), readManifest(first).manifest?.version ?? []].flat().join("-") : "mods";
  try {
    download(`${name}.zip`, writeZip(mods), "application/zip");
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return void notify({ tone: "error", topic: "zip", text: `Nothing was exported: ${error.message}` });
  }
  const carried = mods.map(carriedMod);
  const remarks = [
    leftOutSummary(carried.flatMap(({ left }) => left)) ?? [],
    carried.flatMap(({ warnings }) => warnings)[0]?.message ?? [],
  ].flat();
  if (remarks.length > 0) notify({ topic: "zip", text: `Exported ${name}.zip. ${remarks.join(" ")}` });
}

/** Gives the problems that kept it from being made, if there are any. */
export async function downloadGamePage(
  library: Library,
  { mods: chosen, settings = {} }: ModSet,
): Promise<readonly Problem[]> {
  const client = new SimulationClient(() => undefined);
  try {
    const own = modSetFor(chosen, settings, library.mods.peek());
    const { mods, loaded } = await loadAsGame(own, library.mods.peek(), async (set) => ({
      report: await client.check(set),
    }));
    if (hasErrors(loaded.report.problems)) return loaded.report.problems;
    const player = await (await fetch(PLAYER_PAGE)).text();
    download(`${chosen.map(idOf)[0]}.html`, encodeText(writeGamePage(player, mods)), "text/html");
    return [];
  } catch (error) {
    return [problemAt({ mod: "", file: "", line: 1 }, messageOf(error))];
  } finally {
    client.close();
  }
}
