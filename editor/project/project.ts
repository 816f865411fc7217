import { createContext } from "preact";
import type { ModSource } from "../../src/protocol/mods.ts";
import { useProvided } from "../ui/use-provided.ts";
import { Breakpoints } from "./drafts/breakpoints.ts";
import { DraftActions } from "./drafts/draft-actions.ts";
import type { DraftStore } from "./drafts/drafts-store.ts";
import { listenToOtherTabs } from "./drafts/other-tabs.ts";
import { type Source, Sources } from "./drafts/sources.ts";
import { Workspace } from "./drafts/workspace.ts";
import type { PlayProject } from "./play-project.ts";
import { once } from "../ui/once.ts";
import { createQueue, type Queue } from "../ui/queue.ts";

/** All that the user has in this browser. The shell makes one, and passes it to the views. */
export interface Project extends PlayProject {
  readonly drafts: DraftStore;
  readonly actions: DraftActions;
  readonly sources: Sources;
  readonly workspace: Workspace;
  readonly breakpoints: Breakpoints;
  /** Backups are imported one at a time, so that a second import sees what the first added. */
  readonly backupImports: Queue;
  /** Call it when a view that edits is shown. It resolves once the drafts and the installed mods are read. */
  readonly openDrafts: () => Promise<void>;
}

/** The id of the bundled mod that a new visitor gets as a draft. */
export const STARTER = "starter";

/** Two tabs that make it at once make the same draft. It sorts before every other key. */
const STARTER_KEY = "0";

/** Adds what editing needs to what playing needs. `bundled` are the bundled mods with their tests. */
export function createProject(play: PlayProject, drafts: DraftStore, bundled: readonly ModSource[]): Project {
  const installed = (): Source[] =>
    play.library.mods.value.flatMap(({ origin, key, source }) => (origin === "installed" ? { ...source, key } : []));
  const sources = new Sources(drafts, installed, bundled);
  const workspace = new Workspace(drafts, sources);
  const actions = new DraftActions(play.database, drafts, workspace);
  const breakpoints = new Breakpoints();
  drafts.watch((before, after) => before && after && breakpoints.follow(before, after));
  addEventListener("beforeunload", (event) => {
    if (drafts.atRisk) event.preventDefault();
  });
  const listen = once(() => listenToOtherTabs(drafts, workspace, actions));

  async function openDrafts(): Promise<void> {
    listen();
    await play.library.refresh();
    const starter = bundled.find(({ name }) => name === STARTER);
    const bin = drafts.all.peek().length === 0 ? await drafts.readBin() : undefined;
    const isNewVisitor = drafts.all.peek().length === 0 && !(bin?.ok && bin.value.length > 0);
    if (starter && isNewVisitor) drafts.change(STARTER_KEY, starter.files, STARTER);
  }

  return {
    ...play,
    drafts,
    actions,
    sources,
    workspace,
    breakpoints,
    backupImports: createQueue(),
    openDrafts,
  };
}

export const ProjectContext = createContext<Project | undefined>(undefined);

/** For a component of the Workshop or Maps. One that `showDialog` renders is outside the context, and needs a prop. */
export function useProject(): Project {
  return useProvided(ProjectContext, "ProjectContext");
}
