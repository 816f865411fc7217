import type { ComponentType } from "preact";
import { once } from "../ui/once.ts";
import type { AppState } from "./app-state.ts";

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
        const [{ createPlayView }, play] = await Promise.all([import("../views/play/play-view.tsx"), app.play()]);
        return play.provide(createPlayView(play.session));
      },
    },
    {
      name: "workshop",
      title: "Workshop",
      load: async () => {
        const [{ createWorkshopView }, project] = await Promise.all([
          import("../views/workshop/workshop-view.tsx"),
          app.project(),
        ]);
        return withProject(app, createWorkshopView(project));
      },
    },
    {
      name: "maps",
      title: "Maps",
      load: async () => {
        const [{ createMapsView }, project] = await Promise.all([import("../views/maps/maps-view.tsx"), app.project()]);
        return withProject(app, createMapsView(project, app.playGame));
      },
    },
    {
      name: "mods",
      title: "Mods",
      load: async () => {
        const [{ createModsView }, play] = await Promise.all([import("../views/mods/mods-view.tsx"), app.play()]);
        return play.provide(createModsView(app.project));
      },
    },
    { name: "docs", title: "Docs", load: async () => (await import("../views/docs/docs-view.tsx")).createDocsView() },
    {
      name: "open",
      title: "Shared link",
      isUnlisted: true,
      load: async () => {
        const [{ createLinkView }, play] = await Promise.all([import("../views/link/link-view.tsx"), app.play()]);
        return play.provide(createLinkView({ loadProject: app.project, playGame: app.playGame }));
      },
    },
  ];
  return views.map((view) => ({ ...view, load: once(view.load) }));
}

/** Wraps a view so that its components can call `useProject` too. */
async function withProject(app: AppState, Content: ComponentType): Promise<ComponentType> {
  const [{ ProjectContext }, project, play] = await Promise.all([
    import("../project/project.ts"),
    app.project(),
    app.play(),
  ]);
  return play.provide(() => (
    <ProjectContext.Provider value={project}>
      <Content />
    </ProjectContext.Provider>
  ));
}
