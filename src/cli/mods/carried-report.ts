import type { CarriedMod } from "../../formats/mod/carried-files.ts";
import {
  foldLeftOut,
  foldPaths,
  HOW_TO_CARRY,
  LEFT_REASONS,
  loadedThoughIgnoredWarnings,
} from "../../formats/mod/left-out.ts";
import { idOf, sortedFiles } from "../../formats/mod/mod-source.ts";
import type { Output } from "../output.ts";

/** Lists the files that went into a zip. With several mods, each path starts with its mod's id, as in the zip. */
export function reportPacked(mods: readonly CarriedMod[], output: Output): void {
  const packed = mods.map((mod) => ({
    prefix: prefixOf(mod, mods),
    paths: sortedFiles(mod.files).map(([path]) => path),
  }));
  output.fields({ packed: packed.flatMap(({ prefix, paths }) => paths.map((path) => prefix + path)) });
  output.line("Took:");
  for (const { prefix, paths } of packed) for (const path of foldPaths(paths)) output.line(`  ${prefix}${path}`);
}

/** Lists the files that stayed out of a zip or a page, and warns of those that went in against `.gitignore`. */
export function reportLeftOut(mods: readonly CarriedMod[], output: Output): void {
  const left = mods.flatMap((mod) =>
    mod.left.map(({ path, reason }) => ({ path: prefixOf(mod, mods) + path, reason: LEFT_REASONS[reason] })),
  );
  output.fields({ left });
  if (left.length > 0) {
    output.line("Left out:");
    const rows = mods.flatMap((mod) =>
      foldLeftOut(mod.left).flatMap(({ reason, paths }) =>
        paths.map((path) => ["", prefixOf(mod, mods) + path, reason]),
      ),
    );
    output.table(rows);
  }
  if (mods.some((mod) => mod.left.some(({ reason }) => reason === "unlisted" || reason === "ignored"))) {
    output.line(HOW_TO_CARRY);
  }
  output.report({ problems: mods.flatMap((mod) => loadedThoughIgnoredWarnings(idOf(mod), mod.loadedThoughIgnored)) });
}

function prefixOf(mod: CarriedMod, mods: readonly CarriedMod[]): string {
  return mods.length > 1 ? `${idOf(mod)}/` : "";
}
