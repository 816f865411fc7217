import "../ui/styles/base.css";
import { keepOffline } from "./updates.tsx";
import { DEFAULT_GAME } from "../../src/launch/game.ts";
import { spawnEarly } from "../../worker/spawn.ts";
import { lookForFolders } from "./served-folders.ts";
import { mount } from "./app-frame.tsx";
import { App } from "./app.tsx";
import { route } from "../ui/route.ts";
import { AppState } from "./app-state.ts";

const app = new AppState();
if (route.peek().view === "play") {
  // Play would ask for these one after another. It reports a failure when it asks for itself.
  spawnEarly();
  void Promise.allSettled([import("../views/play/play-view.tsx"), app.drafts(), app.bundled.fetch([DEFAULT_GAME])]);
}
mount(<App app={app} />);
if (import.meta.env.PROD) keepOffline(app);
void lookForFolders(app);
