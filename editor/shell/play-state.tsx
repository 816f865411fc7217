import type { ComponentType } from "preact";
import { PlaySession } from "../game/session.ts";
import type { LibrarySources } from "../project/library.ts";
import { createPlayProject, type PlayProject, PlayProjectContext } from "../project/play-project.ts";
import { Tiles, TilesContext } from "../render/tiles.ts";

/** What playing needs, in the app and in an exported game. */
export interface PlayState {
  readonly project: PlayProject;
  readonly session: PlaySession;
  /** Wraps a view so that its components can call `usePlayProject` and `useTiles`. */
  readonly provide: (View: ComponentType) => ComponentType;
}

export function createPlayState(databaseName: string, sources?: LibrarySources): PlayState {
  const project = createPlayProject(databaseName, sources);
  const tiles = new Tiles();
  return {
    project,
    session: new PlaySession(project),
    provide: (View) => () => (
      <PlayProjectContext.Provider value={project}>
        <TilesContext.Provider value={tiles}>
          <View />
        </TilesContext.Provider>
      </PlayProjectContext.Provider>
    ),
  };
}
