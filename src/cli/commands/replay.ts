import type { Command } from "commander";
import { readRecordFile } from "../../formats/record/record-file.ts";
import { LARGEST_SAVE } from "../../formats/save/container.ts";
import { idOf } from "../../formats/mod/mod-source.ts";
import { replay } from "../../lab/replay.ts";
import { modOf } from "../../protocol/ids.ts";
import { problemAt } from "../../protocol/problem.ts";
import { countSteps, type GameRecord } from "../../protocol/record.ts";
import { withoutOption } from "../choose-game.ts";
import { readNamedFile } from "../files.ts";
import { findMods } from "../mods/lookup.ts";
import { modOption, type ModOptions, setOption } from "../options.ts";
import type { Output } from "../output.ts";
import { changeMods, type ModChanges } from "../saves/move.ts";
import type { ModSet } from "../../protocol/mods.ts";

interface ReplayOptions extends ModOptions {
  readonly without?: readonly string[];
}

export function addReplay(program: Command, output: Output): void {
  program
    .command("replay")
    .description("play a recorded game again")
    .argument("<file>", "a record from run --record or from Report a problem")
    .addOption(modOption("play the same commands with this mod added or updated, and find the first difference"))
    .addOption(withoutOption("the same, with this mod removed"))
    .addOption(setOption())
    .action((file: string, options: ReplayOptions) => replayFile(file, options, output));
}

function replayFile(file: string, options: ReplayOptions, output: Output): void {
  const added = findMods(options.mod ?? [], output);
  if (output.hasErrors) return;
  const origin = { mod: "", file, line: 1 };
  const read = readRecordFile(readNamedFile(file, LARGEST_SAVE));
  if ("error" in read) return output.report({ problems: [problemAt(origin, read.error)] });

  const { without: removed = [], set = [] } = options;
  const isChanged = added.length + removed.length + set.length > 0;
  const change = isChanged ? changeOfEachPart(read.record, { added, removed, set }) : undefined;
  const { report, end, difference, strayedBy } = replay(read.record, change);
  output.report(report);
  // A game without the mod that was to be tried would prove nothing.
  if (end === undefined || added.some((mod) => report.failed.includes(idOf(mod)))) return;
  const { frame, hash } = end;
  output.report(frame);
  const { title, seed, turn, outcome } = frame;
  output.fields({ seed, turn, hash, outcome, commands: countSteps(read.record) });
  output.line(`${title}: ${outcome} on turn ${turn}`);
  output.line(`Hash: ${hash}`);
  if (isChanged) {
    output.fields({ firstDifference: difference?.turn ?? null });
    const { path, ours, theirs } = difference ?? {};
    output.line(
      difference
        ? `First difference on turn ${difference.turn}: ${path} was ${ours}, and is now ${theirs}.`
        : "No difference.",
    );
  }
  const strayed = strayedBy ?? (!isChanged && read.hash !== undefined && read.hash !== hash ? turn : undefined);
  if (strayed === undefined) return;
  const message = `by turn ${strayed}, this replay does not go as the game did. Either another version of Tallow recorded it, or a mod's cache() changes what happens: try run --verify.`;
  output.report({ problems: [problemAt(origin, message, "warning")] });
}

/** A mod that the game had for only a part of its time is replaced, removed or set in that part alone. */
function changeOfEachPart(record: GameRecord, { added, removed, set }: ModChanges): (mods: ModSet) => ModSet {
  const recorded = new Map(record.flatMap(({ mods }) => mods.mods.map((mod) => [idOf(mod), mod] as const)));
  // This also refuses a change that fits no part.
  const { settings = {} } = changeMods({ mods: [...recorded.values()] }, { added, removed, set });
  return (old) => {
    const has = ({ mods }: ModSet, id: string): boolean => mods.some((mod) => idOf(mod) === id);
    const changed = changeMods(old, {
      added: added.filter((mod) => has(old, idOf(mod)) || !recorded.has(idOf(mod))),
      removed: removed.filter((id) => has(old, id)),
      set: [],
    });
    const own = Object.entries(settings).filter(([id]) => has(changed, modOf(id)));
    return { ...changed, settings: { ...changed.settings, ...Object.fromEntries(own) } };
  };
}
