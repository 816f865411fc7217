import { withDependencies } from "../../../../src/formats/mod/dependencies.ts";
import { withoutTests } from "../../../../src/formats/mod/test-files.ts";
import type { SharedLevel } from "../../../../src/formats/share/share.ts";
import type { GeneratedMap } from "../../../../src/protocol/maps.ts";
import type { ModSet } from "../../../../src/protocol/mods.ts";
import type { Offer } from "../../../sharing/offer.ts";
import { playShared } from "../../../sharing/receiving.ts";
import type { Maps } from "./maps.ts";
import type { Subject } from "./subject.ts";

export function play(maps: Maps, shown: Subject, map: GeneratedMap): void {
  const { mods, settings, level } = sharedLevel(maps, shown, map);
  playShared(maps.playGame, { mods: mods.map(withoutTests), settings }, level);
}

export function offerOf(maps: Maps, shown: Subject, map: GeneratedMap): Offer {
  const { mods, settings = {}, level } = sharedLevel(maps, shown, map);
  const others = mods.filter(({ name }) => name !== shown.mod.name);
  return { chosen: [shown.mod], others, settings, level, rows: map.rows };
}

/** A level with the mods that made it, as they are now. It carries the recipe's text if that differs from the file. */
function sharedLevel(maps: Maps, shown: Subject, { address, seed }: GeneratedMap): ModSet & { level: SharedLevel } {
  const { generator } = maps.levels;
  const { source, recipePath: path } = shown;
  const choice = maps.mods.around(shown.mod);
  const mods = maps.levels.modsOnShow(shown);
  const isOwnLevel = source.type === "text" && address.id === `${source.mod}:${source.name}`;
  const isOnTrial = isOwnLevel && path !== undefined && (shown.isTrial || shown.kind === "vault");
  const own = withDependencies([shown.mod], mods).map(({ name }) => name);
  const game = generator.content.value?.report.mods.findLast(
    ({ manifest, adds }) => own.includes(manifest.id) && adds.some(({ kind }) => kind === "game"),
  );
  const trial = isOnTrial ? { mod: shown.mod.name, path, text: source.text } : undefined;
  return { mods, settings: choice.settings, level: { ...address, seed, game: game?.manifest.id, trial } };
}
