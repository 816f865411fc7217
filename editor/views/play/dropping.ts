import { SAVE_EXTENSION } from "../../../src/formats/save/container.ts";
import { IS_EXPORT } from "../../ui/edition.ts";
import { navigate } from "../../ui/route.ts";
import { stockLibrary } from "../../project/library.ts";
import { activeProfile } from "../../project/profiles.ts";
import type { ChosenFile } from "../../ui/chosen-files.ts";
import { importSave } from "../../game/session.ts";
import { temporaryPlayProject } from "../../project/temporary.ts";

/** A save is opened. A monster file is installed as a mod, and a new game starts with it. */
export async function openDropped(chosen: readonly ChosenFile[]): Promise<void> {
  const [first] = chosen;
  if (first === undefined) return;
  if (IS_EXPORT || first.path.endsWith(SAVE_EXTENSION)) return importSave(first.file);
  const [{ convertMonsterFiles, notifyProblems }, { install }] = await Promise.all([
    import("../../project/monster-files.ts"),
    import("../mods/actions.ts"),
    stockLibrary(),
  ]);
  const { mods, problems, rest } = await convertMonsterFiles(temporaryPlayProject.library, chosen);
  if (rest.length === chosen.length) return importSave(first.file);
  notifyProblems(problems);
  if (mods.length > 0 && (await install(mods)) !== undefined) navigate("play", { profile: activeProfile.peek().key });
}
