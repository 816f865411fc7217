import "../ui/styles/base.css";
import { keepOffline } from "./updates.tsx";
import { giveHeadStart } from "../views/play/head-start.ts";
import { lookForFolders } from "../sharing/served-folders.ts";
import { mount } from "./app-frame.tsx";
import { App } from "./app.tsx";
import { route } from "../ui/route.ts";

if (route.peek().view === "play") giveHeadStart();
mount(<App />);
if (import.meta.env.PROD) keepOffline();
void lookForFolders();
