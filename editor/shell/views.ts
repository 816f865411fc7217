import type { ComponentType } from "preact";

export interface View {
  /** Its address is `#/NAME`. */
  readonly name: string;
  readonly title: string;
  /** Left out of the bar. */
  readonly isUnlisted?: boolean;
  /** Each view is a chunk of its own, so that a player never loads the code editor. */
  readonly load: () => Promise<ComponentType>;
}

/** In the order of the bar. */
export const VIEWS: readonly View[] = [
  { name: "play", title: "Play", load: async () => (await import("../views/play/play-view.tsx")).PlayView },
  {
    name: "workshop",
    title: "Workshop",
    load: async () => (await import("../views/workshop/workshop-view.tsx")).WorkshopView,
  },
  { name: "maps", title: "Maps", load: async () => (await import("../views/maps/maps-view.tsx")).MapsView },
  { name: "mods", title: "Mods", load: async () => (await import("../views/mods/mods-view.tsx")).ModsView },
  { name: "docs", title: "Docs", load: async () => (await import("../views/docs/docs-view.tsx")).DocsView },
  {
    name: "open",
    title: "Shared link",
    isUnlisted: true,
    load: async () => (await import("../views/link/link-view.tsx")).LinkView,
  },
];
