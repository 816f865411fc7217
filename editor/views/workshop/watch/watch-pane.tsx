import type { ComponentType } from "preact";
import { TabRow } from "../../../ui/tab-row.tsx";
import { EntityPicker } from "./entity-picker.tsx";
import { createInspector } from "./inspector.tsx";
import { Roster, Summoner } from "./roster.tsx";
import { Why } from "./why.tsx";
import { WATCH_TABS } from "../state/selection.ts";
import type { Workshop } from "../state/workshop.ts";
import "./watch.css";

export function createWatchPane(workshop: Workshop): ComponentType {
  const { preview, selection } = workshop;
  const contents = { Level: Roster, "Why?": Why, Inspect: createInspector(workshop) };
  return function WatchPane() {
    const shown = selection.tab.value;
    const Content = contents[shown];
    return (
      <div class="watch">
        <div class="pane-head">
          <TabRow label="Watch" names={WATCH_TABS} shown={shown} onShow={(name) => (selection.tab.value = name)} />
          {shown === "Level" ? preview.hasMap.value && <Summoner /> : <EntityPicker />}
        </div>
        <div key={shown} class="tools-panel scrolls" role="tabpanel" aria-label={`Watch: ${shown}`} tabIndex={0}>
          <Content />
        </div>
      </div>
    );
  };
}
