import "./styles/base.css";
import { keepOffline } from "./offline/updates.tsx";
import { giveHeadStart } from "./play/head-start.ts";
import { lookForFolders } from "./sharing/served-folders.ts";
import { mount } from "./shell/app-frame.tsx";
import { App } from "./shell/app.tsx";
import { route } from "./shell/route.ts";

if (route.peek().view === "play") giveHeadStart();
mount(<App />);
if (import.meta.env.PROD) keepOffline();
void lookForFolders();
