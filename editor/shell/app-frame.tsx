import { type ComponentChildren, type JSX, render } from "preact";
import { Notices } from "../ui/notices.tsx";
import { BarStatusSlot } from "../ui/bar-status.tsx";
import candle from "../ui/styles/candle.svg";
import { dropRepeatedClicks } from "../ui/double-click.ts";
import "./shell.css";

interface AppFrameProps {
  readonly name: string;
  /** Shown in the bar, after the name. */
  readonly links?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The bar and the notices around a view, in the app and in an exported game. */
export function AppFrame({ name, links, children }: AppFrameProps): JSX.Element {
  return (
    <div class="app">
      <header class="bar">
        <h1 class="bar-name">
          <img src={candle} alt="" width={22} height={22} />
          {name}
        </h1>
        {links}
        <BarStatusSlot />
      </header>
      <main class="app-view">{children}</main>
      <Notices />
    </div>
  );
}

export function mount(app: JSX.Element): void {
  // A file dropped outside a drop zone would otherwise replace the app in its tab.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  dropRepeatedClicks();
  const root = document.querySelector("#app");
  if (root) render(app, root);
}
