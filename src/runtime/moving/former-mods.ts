import { MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import { successors } from "../../formats/mod/succession.ts";
import { bareName, modOf } from "../../protocol/ids.ts";
import type { Manifest } from "../../protocol/mods.ts";
import { type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import type { History } from "../history.ts";

/** The id that a mod of the save has now. */
export type RenameMod = (mod: string) => string;

export function manifestOrigin(mod: string): Origin {
  return { mod, file: MANIFEST_PATH, line: 1 };
}

/** A mod that is still loaded keeps all that is its own, whoever claims it. */
export function modRenamer(history: History, loaded: readonly Manifest[]): RenameMod {
  const had = history.map(({ mod }) => mod);
  const renamed = successors(had, loaded);
  for (const { id } of loaded) renamed.delete(id);
  return (mod) => renamed.get(mod) ?? mod;
}

export function withModRenamed(id: string, renameMod: RenameMod): string {
  const mod = modOf(id);
  return mod === "" ? id : `${renameMod(mod)}:${bareName(id)}`;
}

/** Each entry keeps its place, which is also that of its `state` among the saved tables. */
export function renamedHistory(history: History, renameMod: RenameMod): History {
  return history.map((entry) => ({
    ...entry,
    mod: renameMod(entry.mod),
    migrations: entry.migrations.map((id) => withModRenamed(id, renameMod)),
  }));
}

/** What came of each claim that a newcomer makes to a mod of the save. */
export function describeClaims(history: History, loaded: readonly Manifest[], renameMod: RenameMod): Problem[] {
  const had = new Set(history.map(({ mod }) => mod));
  const newcomers = loaded.filter(({ id }) => !had.has(id));
  return newcomers.flatMap(({ id, formerly = [] }) =>
    formerly
      .filter((former) => had.has(former))
      .map((former) => {
        const refused = `"${id}" was formerly "${former}", but takes over nothing of it`;
        const rival = newcomers.find((other) => other.id !== id && other.formerly?.includes(former));
        let message = `${refused}: a mod can take the place of only one other.`;
        if (renameMod(former) === id) message = `"${id}" has taken the place of "${former}", with all that it saved.`;
        else if (loaded.some((other) => other.id === former))
          message = `${refused}, as that mod is still loaded. Move the earlier save again, without "${former}".`;
        else if (rival)
          message = `${refused}, as "${rival.id}" claims it too. Move the earlier save to just one of them.`;
        return problemAt(manifestOrigin(id), message, "warning");
      }),
  );
}
