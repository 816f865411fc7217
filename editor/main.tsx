import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";

// A file dropped outside a drop zone would otherwise replace the app in its tab.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

const root = document.querySelector("#app");
if (root) render(<App />, root);
