import { signal } from "@preact/signals";
import { BundledMods } from "../project/bundled.ts";
import type { DraftStore } from "../project/drafts/drafts-store.ts";
import type { Project } from "../project/project.ts";
import { once } from "../ui/once.ts";
import type { PlayGame } from "../sharing/receiving.ts";
import type { PlayState } from "./play-state.tsx";

/** The objects that the views share. Each is made when first asked for, so a visit loads only what it uses. */
export class AppState {
  readonly bundled = new BundledMods();
  /** The service worker of a version that is newer than this page. */
  readonly newerWorker = signal<ServiceWorker | undefined>(undefined);

  readonly play = once(async (): Promise<PlayState> => {
    const { createPlayState } = await import("./play-state.tsx");
    return createPlayState("tallow", {
      bundled: this.bundled,
      readDrafts: async () => (await this.drafts()).readAll(),
    });
  });

  readonly drafts = once(async (): Promise<DraftStore> => {
    const [{ DraftStore }, { project }] = await Promise.all([import("../project/drafts/drafts-store.ts"), this.play()]);
    return new DraftStore(project.database);
  });

  readonly project = once(async (): Promise<Project> => {
    const [{ createProject }, play, drafts, bundled] = await Promise.all([
      import("../project/project.ts"),
      this.play(),
      this.drafts(),
      this.bundled.fetchWithTests(),
    ]);
    return createProject(play.project, drafts, bundled);
  });

  readonly playGame: PlayGame = (mods, start) => void this.play().then(({ session }) => session.playGame(mods, start));
}
