import "./styles/base.css";
import { keepOffline } from "./offline/updates.tsx";
import { lookForFolders } from "./sharing/served-folders.ts";
import { mount } from "./shell/app-frame.tsx";
import { App } from "./shell/app.tsx";

mount(<App />);
if (import.meta.env.PROD) keepOffline();
void lookForFolders();
