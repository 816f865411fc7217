import { BundledMods } from "../project/bundled.ts";
import type { DraftStore } from "../project/drafts/drafts-store.ts";
import type { PlayProject } from "../project/play-project.ts";
import type { Project } from "../project/project.ts";
import { once } from "../ui/once.ts";
import { playGame } from "../game/hand-over.ts";
import type { PlayGame } from "../sharing/receiving.ts";

/** The objects that the views share. Each is loaded and made when it is first asked for, so a visit loads only what it uses. */
export class AppState {
  readonly bundled = new BundledMods();

  readonly playProject = once(async (): Promise<PlayProject> => {
    const { createPlayProject } = await import("../project/play-project.ts");
    return createPlayProject("tallow", {
      bundled: this.bundled,
      readDrafts: async () => (await this.drafts()).readAll(),
    });
  });

  readonly drafts = once(async (): Promise<DraftStore> => {
    const [{ DraftStore }, { database }] = await Promise.all([
      import("../project/drafts/drafts-store.ts"),
      this.playProject(),
    ]);
    return new DraftStore(database);
  });

  readonly project = once(async (): Promise<Project> => {
    const [{ createProject }, play, drafts, bundled] = await Promise.all([
      import("../project/project.ts"),
      this.playProject(),
      this.drafts(),
      this.bundled.fetchWithTests(),
    ]);
    return createProject(play, drafts, bundled);
  });

  readonly playGame: PlayGame = playGame;
}
