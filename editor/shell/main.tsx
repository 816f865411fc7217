import "../ui/styles/base.css";
import { keepOffline } from "./updates.tsx";
import { giveHeadStart } from "./head-start.ts";
import { lookForFolders } from "./served-folders.ts";
import { mount } from "./app-frame.tsx";
import { App } from "./app.tsx";
import { route } from "../ui/route.ts";
import { AppState } from "./app-state.ts";

const app = new AppState();
if (route.peek().view === "play") giveHeadStart(app);
mount(<App app={app} />);
if (import.meta.env.PROD) keepOffline(app);
void lookForFolders(app);
