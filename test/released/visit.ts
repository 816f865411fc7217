import { BundledMods } from "../../editor/project/bundled.ts";
import { DraftStore } from "../../editor/project/drafts/drafts-store.ts";
import { createPlayProject, type PlayProject } from "../../editor/project/play-project.ts";

/** Opens the app's storage as a new tab does. */
export async function visit(): Promise<PlayProject & { drafts: DraftStore }> {
  const project = createPlayProject("tallow", { bundled: new BundledMods(), readDrafts: () => drafts.readAll() });
  const drafts: DraftStore = new DraftStore(project.database);
  await Promise.all([project.library.refresh([]), project.profiles.refresh()]);
  return { ...project, drafts };
}
