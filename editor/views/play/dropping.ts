import { SAVE_EXTENSION } from "../../../src/formats/save/container.ts";
import { IS_EXPORT } from "./edition.ts";
import { navigate } from "../../ui/route.ts";
import type { ChosenFile } from "../../ui/chosen-files.ts";
import type { PlaySession } from "../../game/session.ts";
import type { PlayProject } from "../../project/play-project.ts";

/** A save is opened. Another tool's file is installed as a mod, and a new game starts with it, on its map if it is one. */
export async function openDropped(
  project: PlayProject,
  session: PlaySession,
  chosen: readonly ChosenFile[],
): Promise<void> {
  const [first] = chosen;
  if (first === undefined) return;
  if (IS_EXPORT || first.path.endsWith(SAVE_EXTENSION)) return session.importSave(first.file);
  const [{ convertForeignFiles, notifyProblems }, { install }] = await Promise.all([
    import("../../project/foreign-files.ts"),
    import("../../project/installed.ts"),
    project.library.loadBundled(),
  ]);
  const { mods, recipes, problems, rest } = await convertForeignFiles(project.library, chosen);
  if (rest.length === chosen.length) return session.importSave(first.file);
  notifyProblems(problems);
  if (mods.length > 0 && (await install(project, mods)) !== undefined)
    navigate("play", {
      profile: project.profiles.active.peek().key,
      ...(recipes[0] !== undefined && { recipe: recipes[0] }),
    });
}
