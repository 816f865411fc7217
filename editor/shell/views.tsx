import type { ComponentType } from "preact";
import { once } from "../ui/once.ts";
import type { AppState } from "./app-state.ts";
import type { PlayProject } from "../project/play-project.ts";
import type { Project } from "../project/project.ts";

export interface View {
  /** Its address is `#/NAME`. */
  readonly name: string;
  readonly title: string;
  /** Left out of the bar. */
  readonly isUnlisted?: boolean;
  /** Makes the view the first time, so its state lasts across visits to other views. */
  readonly load: () => Promise<ComponentType>;
}

/** In the order of the bar. Each view is a chunk of its own, so that a player never loads the code editor. */
export function createViews(app: AppState): readonly View[] {
  const views: View[] = [
    {
      name: "play",
      title: "Play",
      load: async () => {
        const [{ PlayView }, project] = await Promise.all([import("../views/play/play-view.tsx"), app.playProject()]);
        return withPlayProject(project, PlayView);
      },
    },
    {
      name: "workshop",
      title: "Workshop",
      load: async () => {
        // TEMPORARY: load both at once, and pass `createWorkshopView(project)`.
        const project = await app.project();
        const { WorkshopView } = await import("../views/workshop/workshop-view.tsx");
        return withProject(project, WorkshopView);
      },
    },
    {
      name: "maps",
      title: "Maps",
      load: async () => {
        const [{ createMapsView }, project] = await Promise.all([import("../views/maps/maps-view.tsx"), app.project()]);
        return withProject(project, createMapsView(project, app.playGame));
      },
    },
    {
      name: "mods",
      title: "Mods",
      load: async () => {
        const [{ ModsView }, project] = await Promise.all([import("../views/mods/mods-view.tsx"), app.project()]);
        return withPlayProject(project, ModsView);
      },
    },
    { name: "docs", title: "Docs", load: async () => (await import("../views/docs/docs-view.tsx")).DocsView },
    {
      name: "open",
      title: "Shared link",
      isUnlisted: true,
      load: async () => {
        const [{ createLinkView }] = await Promise.all([import("../views/link/link-view.tsx"), app.playProject()]);
        return createLinkView(app.project);
      },
    },
  ];
  return views.map((view) => ({ ...view, load: once(view.load) }));
}

async function withPlayProject(project: PlayProject, Content: ComponentType): Promise<ComponentType> {
  const { PlayProjectContext } = await import("../project/play-project.ts");
  return () => (
    <PlayProjectContext.Provider value={project}>
      <Content />
    </PlayProjectContext.Provider>
  );
}

async function withProject(project: Project, Content: ComponentType): Promise<ComponentType> {
  const { ProjectContext } = await import("../project/project.ts");
  return withPlayProject(project, () => (
    <ProjectContext.Provider value={project}>
      <Content />
    </ProjectContext.Provider>
  ));
}
