import { ChevronsRight, Compass } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { seedInSeries } from "../../../src/protocol/maps.ts";
import { IconButton } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Splitter } from "../../ui/splitter.tsx";
import { Tabs } from "./components/tabs.tsx";
import { ContactSheet } from "./level/contact-sheet.tsx";
import { LevelPane } from "./level/level-pane.tsx";
import { RecipePane } from "./recipe/recipe-pane.tsx";
import { SHEET_SIZE } from "./state/generator.ts";
import { useMaps } from "./state/maps.ts";
import { SurveyPane } from "./survey/survey-pane.tsx";
import "./level/level.css";

const TABS = ["Seeds", "Survey"] as const;

/** A recipe, one of its levels, and many more of them. */
export function RecipeEditor(): JSX.Element {
  const { levels, lua, route, sheetTab: tab, sizes, subject, surveyor } = useMaps();
  const { formWidth, luaWidth, sheetWidth } = sizes;
  useEffect(() => () => surveyor.cancel(), []);
  const left = lua.isOpen.value ? luaWidth : formWidth;
  const turnSheet = (): void => route.adjust({ seed: seedInSeries(levels.sheetSeeds.value[0] ?? "", SHEET_SIZE) });
  const more = tab.value === "Seeds" && (
    <IconButton icon={ChevronsRight} label={`The next ${SHEET_SIZE} seeds`} onClick={turnSheet} />
  );
  return (
    <div class="maps-panes" style={{ "--left-pane": `${left.value}%`, "--right-pane": `${sheetWidth.value}%` }}>
      <RecipePane />
      <Splitter label="Width of the recipe" side="left" size={left} min={16} max={50} />
      {subject.value ? (
        <LevelPane key={subject.value.id} />
      ) : (
        <EmptyState icon={Compass} title={`This browser has no ${route.address.value.id || "such recipe"}`}>
          Add its mod in Mods, choose another recipe, or paste or drop one here.
        </EmptyState>
      )}
      <Splitter label="Width of the seeds" side="right" size={sheetWidth} min={14} max={40} />
      <section class="pane" aria-label="Many levels">
        <Tabs label="Many levels" names={TABS} shown={tab.value} onShow={(name) => (tab.value = name)} actions={more}>
          {subject.value && (tab.value === "Seeds" ? <ContactSheet /> : <SurveyPane />)}
        </Tabs>
      </section>
    </div>
  );
}
