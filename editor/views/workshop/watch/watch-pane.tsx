import type { JSX } from "preact";
import { TabRow } from "../../../ui/tab-row.tsx";
import { preview } from "../preview/instance.ts";
import { EntityPicker } from "./entity-picker.tsx";
import { Inspector } from "./inspector.tsx";
import { Roster, Summoner } from "./roster.tsx";
import { WATCH_TABS, watchTab } from "./selection.ts";
import { Why } from "./why.tsx";
import "./watch.css";

const CONTENTS = { Level: Roster, "Why?": Why, Inspect: Inspector };

export function WatchPane(): JSX.Element {
  const shown = watchTab.value;
  const Content = CONTENTS[shown];
  return (
    <div class="watch">
      <div class="pane-head">
        <TabRow label="Watch" names={WATCH_TABS} shown={shown} onShow={(name) => (watchTab.value = name)} />
        {shown === "Level" ? preview.hasMap.value && <Summoner /> : <EntityPicker />}
      </div>
      <div key={shown} class="tools-panel" role="tabpanel" aria-label={`Watch: ${shown}`} tabIndex={0}>
        <Content />
      </div>
    </div>
  );
}
